package io.topicwarden.cli.requests;

import io.topicwarden.approval.Assessment;
import io.topicwarden.lifecycle.TopicEdit;
import io.topicwarden.workspace.Workspace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "change", description = "Request more partitions or other configs for topics.")
final class ChangeTopicsCommand extends TopicsRequestCommand {

  @Option(names = "--partitions", paramLabel = "N", description = "The new total.")
  private @Nullable Integer partitions;

  @Option(names = "--config", paramLabel = "K=V", description = "A topic setting. May be repeated.")
  private Map<String, String> configs = new HashMap<>();

  @Option(
      names = "--unset",
      paramLabel = "K",
      description = "A setting to leave to the broker again. May be repeated.")
  private List<String> unset = new ArrayList<>();

  @Override
  protected void checkOptions(List<String> topics) {
    edit();
  }

  @Override
  protected List<Assessment> plan(Workspace workspace, List<String> topics) {
    return workspace.lifecycle().planChange(topics, edit());
  }

  private TopicEdit edit() {
    return TopicEdit.of(Optional.ofNullable(partitions), configs, unset);
  }
}
