package io.topicwarden.cli.requests;

import io.topicwarden.approval.Assessment;
import io.topicwarden.change.Question;
import io.topicwarden.lifecycle.Answers;
import io.topicwarden.workspace.Workspace;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "blackout",
    description = "Let readers into a blacked-out topic again.",
    subcommands = BlackoutCommands.Lift.class)
public final class BlackoutCommands {
  @Command(
      name = "blackout",
      description = "Request that retained topics refuse their readers, to find hidden ones.")
  static final class Place extends TopicsRequestCommand {
    @Mixin private AccessOption access;

    @Option(
        names = "--not-mirrored",
        description = "MirrorMaker once copied them, and its config no longer takes them.")
    private boolean notMirrored;

    @Override
    protected List<Assessment> plan(Workspace workspace, List<String> topics) {
      Answers answers = Answers.NONE.with(Question.NOT_MIRRORED, notMirrored);
      return access.plan(
          consent(), said -> workspace.lifecycle().planBlackout(topics, answers.with(said)));
    }
  }

  @Command(
      name = "lift",
      description = "Lift blackouts at once. Needs no approval and passes holds.")
  static final class Lift extends TopicsRequestCommand {

    @Override
    protected List<Assessment> plan(Workspace workspace, List<String> topics) {
      return workspace.lifecycle().planBlackoutLift(topics);
    }
  }
}
