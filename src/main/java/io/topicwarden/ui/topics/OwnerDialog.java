package io.topicwarden.ui.topics;

import io.topicwarden.approval.OwnershipChange;
import io.topicwarden.approval.OwnershipPlanner;
import io.topicwarden.approval.Requests;
import io.topicwarden.common.text.Message;
import io.topicwarden.common.text.Messages;
import io.topicwarden.common.work.BadInput;
import io.topicwarden.policy.Owner;
import io.topicwarden.policy.Team;
import io.topicwarden.ui.control.Nodes;
import io.topicwarden.ui.plan.ProposalDialog;
import io.topicwarden.ui.screen.Session;
import io.topicwarden.workspace.Inventory;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import org.controlsfx.control.textfield.TextFields;

/** Requests one team for the selected topics. */
final class OwnerDialog {
  private OwnerDialog() {}

  static void show(Session session, List<String> topics) {
    Inventory inventory = session.inventory().getValue().orElseThrow();
    TextField team =
        completing(
            "team",
            inventory.rows().values().stream()
                .flatMap(row -> row.owner().stream())
                .map(Owner::team),
            inventory.policy().teams().all().stream().map(Team::name));
    TextField domain =
        completing(
            "domain",
            inventory.rows().values().stream().flatMap(row -> row.domain().stream()),
            inventory.policy().naming().domains().stream());
    domain.setPromptText(Messages.text("topics.change.same"));
    TextField description = new TextField();
    description.setId("description");
    description.setPromptText(Messages.text("topics.change.same"));
    ProposalDialog dialog =
        new ProposalDialog(
            session,
            TopicAction.OWN.verb(topics.size()),
            Nodes.text(Message.of("common.verbatim", topics), "subject"),
            new HBox(
                12,
                Nodes.field(Message.of("overview.column.team"), team),
                Nodes.field(Message.of("overview.owners.domain"), domain)),
            Nodes.field(Message.of("overview.owners.description"), description));
    Runnable plan =
        () -> {
          try {
            List<OwnershipChange> changes =
                OwnershipPlanner.own(
                    topics, team.getText(), domain.getText(), description.getText());
            Requests requests = session.workspace().requests();
            dialog.plan(() -> requests.propose(requests.assess(changes)));
          } catch (BadInput e) {
            dialog.refuse(e.reason());
          }
        };
    Stream.of(team, domain, description).forEach(field -> field.textProperty().subscribe(plan));
    dialog.await(Message.of("overview.owners.hint"));
    dialog.show();
  }

  /** Offers the names in use, since a second spelling would make a second team. */
  private static TextField completing(String id, Stream<String> used, Stream<String> listed) {
    TextField field = new TextField();
    field.setId(id);
    TextFields.bindAutoCompletion(field, Stream.concat(used, listed).distinct().sorted().toList());
    return field;
  }
}
