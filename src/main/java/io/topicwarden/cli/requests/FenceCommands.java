package io.topicwarden.cli.requests;

import io.topicwarden.approval.Assessment;
import io.topicwarden.workspace.Workspace;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "fence",
    description = "Let producers write to a retired topic again, or stop them.",
    subcommands = {FenceCommands.Lift.class, FenceCommands.Restore.class})
public final class FenceCommands {
  @Command(name = "lift", description = "Lift fences at once. Needs no approval and passes holds.")
  static final class Lift extends TopicsRequestCommand {

    @Option(
        names = "--restore-limits",
        description = "Bring the retention limits back even where data then expires.")
    private boolean restoreLimits;

    @Override
    protected List<Assessment> plan(Workspace workspace, List<String> topics) {
      return workspace.lifecycle().planLift(topics, restoreLimits);
    }
  }

  @Command(name = "restore", description = "Put fences back, or mend those that were reverted.")
  static final class Restore extends TopicsRequestCommand {
    @Mixin private AccessOption access;

    @Override
    protected List<Assessment> plan(Workspace workspace, List<String> topics) {
      return access.plan(consent(), said -> workspace.lifecycle().planRestore(topics, said));
    }
  }
}
