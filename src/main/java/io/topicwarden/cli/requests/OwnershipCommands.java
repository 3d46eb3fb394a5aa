package io.topicwarden.cli.requests;

import io.topicwarden.approval.Assessment;
import io.topicwarden.approval.OwnershipChange;
import io.topicwarden.approval.OwnershipPlanner;
import io.topicwarden.workspace.Workspace;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code request own} and {@code request legacy}. */
final class OwnershipCommands {
  private OwnershipCommands() {}

  @Command(
      name = "own",
      description = "Ask that topics get a team, and a domain and a description.")
  static final class Own extends TopicsRequestCommand {

    @Option(
        names = "--team",
        paramLabel = "T",
        required = true,
        description = "Who answers for them.")
    private String team = "";

    @Option(
        names = "--domain",
        paramLabel = "D",
        description = "Whose thresholds and limits apply.")
    private String domain = "";

    @Option(names = "--description", paramLabel = "TEXT", description = "What they are for.")
    private String description = "";

    @Override
    protected void checkOptions(List<String> topics) {
      changes(topics);
    }

    @Override
    protected List<Assessment> plan(Workspace workspace, List<String> topics) {
      return workspace.requests().assess(changes(topics));
    }

    private List<OwnershipChange> changes(List<String> topics) {
      return OwnershipPlanner.own(topics, team, domain, description);
    }
  }

  @Command(
      name = "legacy",
      description = "Ask that names which break the naming rule stop warning.")
  static final class Legacy extends TopicsRequestCommand {

    @Override
    protected List<Assessment> plan(Workspace workspace, List<String> topics) {
      List<OwnershipChange.Legacy> changes =
          topics.stream().map(OwnershipChange.Legacy::new).toList();
      return workspace.requests().assess(changes);
    }
  }
}
