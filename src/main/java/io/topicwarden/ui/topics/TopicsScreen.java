package io.topicwarden.ui.topics;

import io.topicwarden.cluster.Lookup;
import io.topicwarden.common.export.Csv;
import io.topicwarden.common.text.Message;
import io.topicwarden.orphan.OrphanList;
import io.topicwarden.overview.Bucket;
import io.topicwarden.overview.Scope;
import io.topicwarden.ui.control.Choices;
import io.topicwarden.ui.control.Fxml;
import io.topicwarden.ui.control.Latest;
import io.topicwarden.ui.control.Notice;
import io.topicwarden.ui.control.Rows;
import io.topicwarden.ui.control.SearchField;
import io.topicwarden.ui.control.Tabs;
import io.topicwarden.ui.control.Ui;
import io.topicwarden.ui.screen.Screen;
import io.topicwarden.ui.screen.Session;
import io.topicwarden.ui.topics.TopicFilter.Naming;
import io.topicwarden.ui.topics.TopicFilter.Tab;
import io.topicwarden.ui.topics.TopicsModel.Listing;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Every topic, with its state and the verdict on its name. */
public final class TopicsScreen implements Screen {

  private final Session session;
  private final Parent root;
  private final Rows<TopicLine> rows;
  private final Tabs<Tab> tabs;
  private final TopicsModel model;
  private final IntegerProperty flagged = new SimpleIntegerProperty();
  private final Latest listing;
  private final Latest counting;
  private @Nullable Listing listed;

  @FXML private SearchField search;
  @FXML private ComboBox<String> domain;
  @FXML private ComboBox<Naming> naming;
  @FXML private ComboBox<Optional<Scope>> scope;
  @FXML private CheckBox system;
  @FXML private HBox tabBar;
  @FXML private Notice notice;
  @FXML private SplitPane split;
  @FXML private TableView<TopicLine> table;
  @FXML private ScrollPane side;

  public TopicsScreen(Session session) {
    this.session = session;
    Ui ui = session.ui();
    model = new TopicsModel(ui.settings(), session.cluster().name());
    root = Fxml.load("topics", this);
    listing = new Latest(ui.tasks());
    counting = new Latest(ui.tasks());
    Retentions retentions = new Retentions(session);
    rows =
        new Rows<>(ui, table, TopicLine::name)
            .columns(TopicColumns.all(session.workspace().clock(), retentions::of))
            .remember("topics")
            .whenEmpty(
                pane -> pane.empty(Feather.LAYERS, Message.of("topics.empty")), model::showMore);
    tabs = new Tabs<>(tabBar, List.of(Tab.values()), Tab::title, model.tab);
    bindFilters();
    ui.settings().bindDivider("topics.divider", split);
    model.onFilterChange(this::applyFilter);
    TopicPane pane = new TopicPane(session, side);
    rows.selection().subscribe(pane::show);
    rows.selection().subscribe(selected -> showPane(!selected.isEmpty()));

    retentions.follow(column("topics.column.retention").visibleProperty(), this::list);
    session.showWaitIn(rows.placeholder());
    session.inventory().subscribe(_ -> list());
    session.orphans().subscribe(_ -> list());
    applyFilter();
  }

  @Override
  public Node root() {
    return root;
  }

  @Override
  public ObservableValue<? extends Number> count() {
    return flagged;
  }

  @Override
  public void find() {
    search.requestFocus();
  }

  @Override
  public void reveal(String name) {
    model.reveal(name, session.inventory().getValue());
    rows.select(name);
    table.requestFocus();
  }

  public void showOnly(Optional<Scope> wanted) {
    if (!scope.getItems().contains(wanted)) {
      scope.getItems().add(wanted);
    }
    model.showOnly(wanted);
    table.requestFocus();
  }

  @FXML
  void newTopic() {
    NewTopicDialog.show(session);
  }

  @FXML
  void export() {
    List<TopicLine> shown = rows.shown();
    session
        .ui()
        .export(
            "topics.csv", List.of("csv"), file -> Csv.write(file, TopicColumns.csv(shown)), notice);
  }

  private TableColumn<TopicLine, ?> column(String id) {
    return table.getColumns().stream()
        .filter(column -> column.getId().equals(id))
        .findFirst()
        .orElseThrow();
  }

  /** With nothing selected, the table has the whole width. */
  private void showPane(boolean wanted) {
    if (!wanted) {
      split.getItems().remove(side);
    } else if (!split.getItems().contains(side)) {
      split.getItems().add(side);
    }
  }

  private void bindFilters() {
    Choices.bind(domain, Message.of("topics.domain.any"), model.domain);
    Choices.word(naming, choice -> Message.named("topics.naming", choice).text());
    naming.getItems().setAll(Naming.values());
    naming.valueProperty().bindBidirectional(model.naming);
    Choices.word(
        scope, choice -> choice.map(Scope::title).orElse(Message.of("topics.scope.any")).text());
    scope.getItems().add(Optional.empty());
    Stream.of(Bucket.values()).forEach(bucket -> scope.getItems().add(Optional.of(bucket)));
    scope.valueProperty().bindBidirectional(model.scope);
    system.selectedProperty().bindBidirectional(model.system);
    search.textProperty().bindBidirectional(model.words);
    search.leadTo(table);
  }

  private void list() {
    Lookup<OrphanList> orphans = session.orphans().getValue();
    session
        .inventory()
        .getValue()
        .ifPresent(inventory -> listing.run(() -> Listing.of(inventory, orphans), this::show));
  }

  private void show(Listing next) {
    if (next.overLimits() && (listed == null || !listed.overLimits())) {
      column("topics.column.limits").setVisible(true);
    }
    listed = next;
    flagged.setValue(next.flagged());
    Choices.offer(domain, next.domains());
    rows.set(next.lines());
    countTabs();
  }

  private void applyFilter() {
    rows.filter(model.filter().predicate());
    countTabs();
  }

  private void countTabs() {
    Listing all = listed;
    TopicFilter filter = model.filter();
    if (all != null) {
      counting.run(() -> all.counts(filter), this::showCounts);
    }
  }

  private void showCounts(Map<Tab, Long> counts) {
    for (Tab tab : Tab.values()) {
      Long count = counts.get(tab);
      if (count == null) {
        tabs.countUnknown(tab);
      } else {
        tabs.count(tab, count);
      }
    }
  }
}
