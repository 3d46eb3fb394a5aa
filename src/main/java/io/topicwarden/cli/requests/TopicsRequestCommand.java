package io.topicwarden.cli.requests;

import io.topicwarden.approval.Assessment;
import io.topicwarden.approval.Decision;
import io.topicwarden.change.Proposal;
import io.topicwarden.cli.cluster.RequestingCommand;
import io.topicwarden.cli.support.TopicArguments;
import io.topicwarden.workspace.Workspace;
import java.util.List;
import picocli.CommandLine.Mixin;

/** Requests one change for each of the topics that it is given. */
abstract class TopicsRequestCommand extends RequestingCommand {
  @Mixin private TopicArguments topics;

  protected abstract List<Assessment> plan(Workspace workspace, List<String> topics);

  /** Refuses options that do not go together, before the cluster is asked anything. */
  protected void checkOptions(List<String> topics) {}

  @Override
  protected final void prepare() {
    checkOptions(topics.names());
  }

  @Override
  protected final Proposal<List<Decision>> propose(Workspace workspace) {
    return workspace.requests().propose(plan(workspace, topics.names()));
  }
}
