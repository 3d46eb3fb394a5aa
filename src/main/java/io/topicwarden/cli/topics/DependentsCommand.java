package io.topicwarden.cli.topics;

import io.topicwarden.cli.cluster.WorkspaceCommand;
import io.topicwarden.cli.support.Columns;
import io.topicwarden.cli.support.Exit;
import io.topicwarden.cli.support.TopicArguments;
import io.topicwarden.common.text.Message;
import io.topicwarden.usage.dependents.Dependent;
import io.topicwarden.usage.dependents.Dependents;
import io.topicwarden.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "dependents",
    description = "Show who reads and writes topics, and what could not be checked.")
public final class DependentsCommand extends WorkspaceCommand {
  private record Row(String topic, Dependent dependent) {}

  private static final Columns<Row> COLUMNS =
      new Columns<Row>()
          .column("topic", "cli.column.topic", Row::topic)
          .field("kind", row -> row.dependent().kind())
          .field("name", row -> row.dependent().name())
          .shown("dependents.column.who", row -> row.dependent().title())
          .column("access", "dependents.column.access", row -> row.dependent().access())
          .field("basis", row -> row.dependent().basis())
          .shown("dependents.column.basis", row -> row.dependent().basis().label())
          .column("detail", "dependents.column.detail", row -> row.dependent().detail());

  @Mixin private TopicArguments topics;

  @Override
  protected void prepare() {
    topics.names();
  }

  @Override
  protected Exit run(Workspace workspace) {
    Map<String, Dependents> found = workspace.orphans().dependentsOf(topics.names());
    List<Row> rows = new ArrayList<>();
    for (String topic : topics.names()) {
      Dependents dependents = found.get(topic);
      if (dependents == null) {
        say(Message.of("ui.about", topic, Message.of("cluster.unlisted")));
        continue;
      }
      dependents.all().forEach(one -> rows.add(new Row(topic, one)));
      say(Message.of("ui.about", topic, dependents.uncheckedLine()));
    }
    output().rows(COLUMNS, rows);
    if (found.size() == topics.names().size()) {
      return Exit.DONE;
    }
    return found.isEmpty() ? Exit.REFUSED : Exit.PARTLY_DONE;
  }
}
