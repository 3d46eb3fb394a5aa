package io.topicwarden.ui.topics;

import static java.util.Objects.requireNonNull;

import io.topicwarden.approval.AuditEntry;
import io.topicwarden.cluster.Failure;
import io.topicwarden.cluster.Lookup;
import io.topicwarden.cluster.TopicConfig;
import io.topicwarden.cluster.TopicFacts;
import io.topicwarden.cluster.WriteRates;
import io.topicwarden.common.text.Message;
import io.topicwarden.common.work.Problem;
import io.topicwarden.overview.Totals;
import io.topicwarden.ui.control.Badge;
import io.topicwarden.ui.control.Faults;
import io.topicwarden.ui.control.Latest;
import io.topicwarden.ui.control.Nodes;
import io.topicwarden.ui.control.Notice;
import io.topicwarden.ui.control.Slot;
import io.topicwarden.ui.plan.DependentsView;
import io.topicwarden.ui.screen.Session;
import io.topicwarden.workspace.Inventory;
import io.topicwarden.workspace.TopicRow;
import io.topicwarden.workspace.Workspace;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The pane beside the table: one topic in detail, or what can be done with several. */
final class TopicPane {
  private final Session session;
  private final ScrollPane side;
  private final TopicActions actions;
  private final Latest loading;
  private final Slot head = new Slot(8);
  private final Slot steps = new Slot(10);
  private final Slot facts = new Slot(16);
  private final Slot dependents = new Slot(5);
  private final Slot migration = new Slot(5);
  private final Latest finding;
  private final Latest measuring;
  private final Slot versions = new Slot(0);
  private final Slot background = new Slot(16);
  private final VBox page =
      new VBox(head, steps, facts, dependents, migration, versions, background);

  private String shown = "";

  private record Background(
      List<TopicLine> versions, Lookup<TopicConfig> config, List<AuditEntry> history) {}

  TopicPane(Session session, ScrollPane side) {
    this.session = session;
    this.side = side;
    actions = new TopicActions(session);
    loading = new Latest(session.ui().tasks());
    finding = new Latest(session.ui().tasks());
    measuring = new Latest(session.ui().tasks());
    page.getStyleClass().add("page");
    page.setId("detail");
    side.setContent(page);
  }

  void show(List<TopicLine> selected) {
    String subject = selected.size() == 1 ? selected.getFirst().name() : "";
    if (!subject.equals(shown)) {
      shown = subject;
      Stream.of(steps, facts, dependents, migration, versions, background).forEach(Slot::clear);
      Stream.of(finding, measuring).forEach(Latest::forget);
      side.setVvalue(0);
    }

    switch (selected.size()) {
      case 0 -> loading.forget();
      case 1 -> showOne(selected.getFirst());
      default -> showMany(selected);
    }
  }

  private void showMany(List<TopicLine> lines) {
    head.show(
        lines.size(),
        () -> List.of(Nodes.text(Message.of("topics.selected", lines.size()), "title")));
    // Until they are counted, the buttons stand for the selection as it was.
    steps.setMouseTransparent(true);
    loading.run(
        () ->
            Map.entry(
                TopicActions.offers(lines),
                Totals.of(lines.stream().flatMap(line -> line.holding().stream()).toList())),
        counted -> {
          steps.show(
              counted,
              () ->
                  Stream.concat(
                          Stream.of(Nodes.text(counted.getValue().describe(), "muted")),
                          actions.forMany(counted.getKey()).stream())
                      .toList());
          steps.setMouseTransparent(false);
        });
  }

  private void showOne(TopicLine line) {
    TopicRow row = line.row();
    Inventory inventory = session.inventory().getValue().orElseThrow();
    head.show(
        List.of(row.name(), line.stateLook(), line.namingLook(), line.limitsLook()),
        () ->
            List.of(
                Nodes.text(row.name(), "title"),
                new HBox(
                    6,
                    new Badge(line.stateLook()),
                    new Badge(line.namingLook()),
                    new Badge(line.limitsLook()))));
    steps.setMouseTransparent(false);
    steps.show(TopicActions.factsOf(row), () -> actions.forOne(row));
    facts.show(line, () -> TopicSections.facts(line, inventory));
    if (inventory.complete()) {
      row.facts()
          .ifPresentOrElse(
              live -> showUsers(live, inventory),
              () -> Stream.of(dependents, migration).forEach(Slot::clear));
    }
    loading.run(
        () -> background(row, inventory),
        known -> {
          versions.show(
              known.versions().stream().map(one -> List.of(one.name(), one.stateLook())).toList(),
              () -> TopicSections.versions(known.versions(), session));
          background.show(
              List.of(known.config(), known.history()),
              () -> TopicSections.background(row, known.config(), known.history()));
        },
        Faults::raise);
  }

  private void showUsers(TopicFacts topic, Inventory inventory) {
    Workspace workspace = session.workspace();
    finding.run(
        () -> workspace.orphans().dependentsOf(topic, inventory.snapshot(), inventory.policy()),
        found -> dependents.show(found, () -> List.of(DependentsView.stacked(found))),
        failure -> showFailure(dependents, failure));
    measuring.run(
        () ->
            inventory
                .migrationOf(topic.name())
                .map(
                    move ->
                        Map.entry(
                            move,
                            WriteRates.measure(
                                workspace.reader(), List.of(move.from(), move.to())))),
        found ->
            migration.show(
                found,
                () ->
                    found
                        .map(move -> TopicSections.migration(move.getKey(), move.getValue()))
                        .orElse(List.of())),
        failure -> showFailure(migration, failure));
  }

  private static void showFailure(Slot slot, Throwable failure) {
    Notice notice = new Notice();
    notice.fail(failure);
    slot.show(failure, () -> List.of(notice));
  }

  private Background background(TopicRow row, Inventory inventory) {
    List<TopicRow> family = inventory.versionsOf(row.name());
    return new Background(
        family
            .subList(Math.max(0, family.size() - TopicSections.MOST_LISTED), family.size())
            .stream()
            .map(
                version -> new TopicLine(version, Lookup.pending(), inventory.snapshot().takenAt()))
            .toList(),
        row.facts().isEmpty() ? Lookup.unknown(Failure.Cause.MISSING) : config(row.name()),
        session.workspace().auditOf(row.name(), inventory.ledger()).entries());
  }

  private Lookup<TopicConfig> config(String topic) {
    try {
      return requireNonNull(session.workspace().reader().configs(List.of(topic)).get(topic));
    } catch (Problem e) {
      return Lookup.unknown(new Failure(Failure.Cause.OTHER, e.reason().text()));
    }
  }
}
