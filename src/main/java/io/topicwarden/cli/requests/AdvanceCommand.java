package io.topicwarden.cli.requests;

import io.topicwarden.approval.Assessment;
import io.topicwarden.change.Question;
import io.topicwarden.common.work.BadInput;
import io.topicwarden.lifecycle.Access;
import io.topicwarden.lifecycle.Answers;
import io.topicwarden.lifecycle.TopicState;
import io.topicwarden.workspace.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "advance", description = "Request the next step for topics.")
final class AdvanceCommand extends TopicsRequestCommand {
  @Mixin private AccessOption access;

  @Option(
      names = "--to",
      paramLabel = "STATE",
      required = true,
      description = "DEPRECATED, RETAINED or DELETED.")
  private TopicState target = TopicState.DEPRECATED;

  @Option(
      names = "--successor",
      paramLabel = "T",
      description = "The topic that replaces them. By default, each one's next version.")
  private @Nullable String successor;

  @Option(names = "--no-successor", description = "Nothing replaces them.")
  private boolean noSuccessor;

  @Option(
      names = "--acknowledge-writes",
      description = "Go on although they were written in the last 24 hours.")
  private boolean writes;

  @Option(
      names = "--acknowledge-readers",
      description = "Go on although groups lag or may still read, or others depend on the topics.")
  private boolean readers;

  @Option(
      names = "--advisory",
      description = "Deprecate without a fence where the authorizer may not honour one.")
  private boolean advisory;

  @Option(
      names = "--remove-acls",
      description = "With a deletion, also remove the ACLs that name the topic.")
  private boolean removeAcls;

  @Override
  protected void checkOptions(List<String> topics) {
    if (successor != null && noSuccessor) {
      throw new BadInput("cli.successor.both");
    }
  }

  @Override
  protected List<Assessment> plan(Workspace workspace, List<String> topics) {
    Answers answers =
        new Answers(
                Optional.ofNullable(successor),
                noSuccessor,
                writes ? Set.copyOf(topics) : Set.of(),
                readers ? Set.copyOf(topics) : Set.of(),
                Access.UNSAID,
                Set.of())
            .with(Question.ADVISORY, advisory)
            .with(Question.REMOVE_ACLS, removeAcls);
    return access.plan(
        consent(), said -> workspace.lifecycle().planStep(topics, target, answers.with(said)));
  }
}
