package io.topicwarden.ui.drill;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.topicwarden.cluster.Lookup;
import io.topicwarden.common.text.Message;
import io.topicwarden.common.text.Messages;
import io.topicwarden.ui.control.Column;
import io.topicwarden.ui.control.Look;
import io.topicwarden.ui.control.Nodes;
import io.topicwarden.ui.control.Rows;
import io.topicwarden.ui.control.Tone;
import io.topicwarden.ui.control.Ui;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TableView;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.shape.CubicCurve;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** The chain as a flow from left to right, and as a table for the keyboard and for long chains. */
final class ChainView {
  private static final int MOST_DRAWN = 40;
  private static final double HEIGHT = 46;
  private static final double GAP = 18;
  private static final double MARGIN = 8;
  private static final double NAME_SIZE = 12;

  private final Consumer<String> addToDrill;
  private final Pane canvas = new Pane();
  private final ScrollPane picture = new ScrollPane(canvas);
  private final TableView<ChainModel.Box> table =
      Controls.table("chain-table", Message.of("drill.ui.tab.steps"));
  private final Rows<ChainModel.Box> rows;
  private ChainModel shown = new ChainModel(List.of(), List.of());

  ChainView(Ui ui, Consumer<String> addToDrill) {
    this.addToDrill = addToDrill;
    picture.setId("chain");
    picture.setAccessibleText(Messages.text("drill.ui.tab.chain"));
    rows = new Rows<>(ui, table, ChainModel.Box::id);
    rows.columns(
        List.of(
            Column.<ChainModel.Box>count(
                    "drill.ui.chain.step", box -> Lookup.known(box.column() + 1L))
                .fixed(64),
            Column.<ChainModel.Box>text(
                    "drill.ui.chain.kind",
                    box -> Message.named("drill.ui.chain.kind", box.kind()).text())
                .width(130),
            Column.text("topics.new.name", ChainModel.Box::name).grow(360),
            Column.<ChainModel.Box>badge("drill.column.state", ChainView::lookOf).grow(300)));
    Controls.onActivate(
        table,
        () ->
            rows.selection().get().stream()
                .filter(box -> box.kind() == ChainModel.Kind.MISSING)
                .forEach(box -> addToDrill.accept(box.name())));
  }

  Node picture() {
    return picture;
  }

  Node table() {
    return table;
  }

  private static Look lookOf(ChainModel.Box box) {
    return Look.of(box.state(), box.tone(), box.tone().icon());
  }

  void show(ChainModel chain) {
    if (chain.equals(shown)) {
      return;
    }
    shown = chain;
    rows.set(chain.boxes());
    if (chain.boxes().size() > MOST_DRAWN) {
      Label tooMany =
          Nodes.text(
              Message.of(
                  "drill.ui.chain.too_many",
                  chain.boxes().size(),
                  chain.boxes().stream().filter(box -> box.tone() == Tone.DANGER).count()),
              "muted");
      tooMany.relocate(MARGIN, MARGIN);
      canvas.getChildren().setAll(tooMany);
    } else {
      draw(chain);
    }
  }

  private void draw(ChainModel chain) {
    Map<String, Bounds> places = new HashMap<>();
    List<Node> drawn = new ArrayList<>();
    double x = MARGIN;
    for (List<ChainModel.Box> column :
        chain.boxes().stream()
            .collect(groupingBy(ChainModel.Box::column, TreeMap::new, toList()))
            .values()) {
      double width = widthOf(column);
      double y = MARGIN;
      for (ChainModel.Box box : column) {
        Region node = nodeOf(box);
        node.setPrefSize(width, HEIGHT);
        node.relocate(x, y);
        places.put(box.id(), new BoundingBox(x, y, width, HEIGHT));
        drawn.add(node);
        y += HEIGHT + MARGIN;
      }
      x += width + GAP;
    }
    chain
        .links()
        .forEach(
            link ->
                drawn.addFirst(
                    edge(
                        requireNonNull(places.get(link.from())),
                        requireNonNull(places.get(link.to())))));
    canvas.getChildren().setAll(drawn);
  }

  /** Wide enough for its longest name, within limits. */
  private static double widthOf(List<ChainModel.Box> column) {
    boolean services = column.stream().allMatch(box -> box.kind() == ChainModel.Kind.SERVICE);
    double widest = services ? 128 : 184;
    for (ChainModel.Box box : column) {
      Text name = new Text(box.name());
      name.setFont(Font.font(NAME_SIZE));
      widest = Math.max(widest, name.getLayoutBounds().getWidth() + 20);
    }
    return Math.min(widest, 360);
  }

  private Region nodeOf(ChainModel.Box box) {
    Label name = Nodes.text(box.name());
    name.setStyle("-fx-font-size: " + NAME_SIZE + "px");
    Label state = Nodes.text(box.state(), "caption");
    name.setWrapText(false);
    state.setWrapText(false);
    name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
    Nodes.hint(name, () -> Messages.text("ui.about", box.name(), box.state()));
    VBox node =
        new VBox(
            name,
            box.kind() == ChainModel.Kind.MISSING
                ? Nodes.link(
                    Messages.text("drill.ui.chain.add"), () -> addToDrill.accept(box.name()))
                : state);
    node.getStyleClass()
        .addAll(
            "chain-node",
            box.kind().name().toLowerCase(Locale.ROOT),
            "chain-" + box.tone().name().toLowerCase(Locale.ROOT));
    return node;
  }

  private static Node edge(Bounds from, Bounds to) {
    CubicCurve curve =
        new CubicCurve(
            from.getMaxX(),
            from.getCenterY(),
            from.getMaxX() + GAP,
            from.getCenterY(),
            to.getMinX() - GAP,
            to.getCenterY(),
            to.getMinX(),
            to.getCenterY());
    curve.getStyleClass().add("chain-edge");
    return curve;
  }
}
