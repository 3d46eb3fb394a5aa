package io.topicwarden.ui.control;

import io.topicwarden.cluster.Lookup;
import io.topicwarden.common.text.Messages;
import io.topicwarden.common.text.Units;
import java.time.Instant;
import java.util.Comparator;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;

/**
 * A column that knows how its rows look, read as text and sort. Sorting happens off the JavaFX
 * thread, so the functions given here must not touch a control.
 */
public final class Column<T> extends TableColumn<T, T> {
  private final Function<T, Look> look;
  private Comparator<T> order;

  private Column(String headingKey, Function<T, Look> look) {
    super(Messages.text(headingKey));
    this.look = look;
    order = Comparator.comparing(row -> look.apply(row).text());
    setId(headingKey);
    setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
    setCellFactory(_ -> new LookCell<>(look));
    width(110);
  }

  public static <T> Column<T> text(String headingKey, Function<T, String> text) {
    return look(headingKey, row -> Look.plain(text.apply(row)));
  }

  /** Tinted text with an icon and a hint. */
  public static <T> Column<T> look(String headingKey, Function<T, Look> look) {
    return new Column<>(headingKey, look);
  }

  public static <T> Column<T> badge(String headingKey, Function<T, Look> look) {
    return new Column<>(headingKey, look)
        .shownIn(Badge::new, (badge, row) -> badge.show(look.apply(row)));
  }

  /** Any node, such as a bar. The text is what is copied and spoken. */
  public static <T> Column<T> node(
      String headingKey, Function<T, String> text, Function<T, Node> node) {
    Column<T> column = text(headingKey, text);
    column.setCellFactory(_ -> new NodeCell<>(node));
    return column;
  }

  /** Right-aligned and sorted by raw value, with the unknown below zero. */
  public static <T> Column<T> number(
      String headingKey, Function<T, Lookup<Long>> value, Function<Long, String> format) {
    return Column.<T>look(headingKey, row -> Look.of(value.apply(row), format))
        .sortedBy(row -> value.apply(row).value().orElse(Long.MIN_VALUE))
        .right()
        .width(84);
  }

  public static <T> Column<T> count(String headingKey, Function<T, Lookup<Long>> value) {
    return number(headingKey, value, Units::count);
  }

  public static <T> Column<T> bytes(String headingKey, Function<T, Lookup<Long>> value) {
    return number(headingKey, value, Units::bytes);
  }

  /** Date and time, in the machine's zone. */
  public static <T> Column<T> time(String headingKey, Function<T, Instant> time) {
    return Column.<T>text(headingKey, row -> Units.dateTime(time.apply(row)))
        .sortedBy(time)
        .width(138);
  }

  /** Each cell keeps one node for all its rows, which spares styling a new one at each scroll. */
  public <N extends Node> Column<T> shownIn(Supplier<N> blank, BiConsumer<N, T> fill) {
    setCellFactory(
        _ -> {
          N node = blank.get();
          return new NodeCell<>(
              row -> {
                fill.accept(node, row);
                return node;
              });
        });
    return this;
  }

  public <V extends Comparable<? super V>> Column<T> sortedBy(Function<T, V> value) {
    return ordered(Comparator.comparing(value));
  }

  public Column<T> ordered(Comparator<T> order) {
    this.order = order;
    return this;
  }

  public Column<T> right() {
    getStyleClass().add("number");
    return this;
  }

  /** Keeps about this width, and leaves spare room to the columns that grow. */
  public Column<T> width(double width) {
    setMinWidth(width);
    setPrefWidth(width);
    setMaxWidth(width * 1.4);
    return this;
  }

  /** For content of a known width, such as a badge. */
  public Column<T> fixed(double width) {
    width(width).setMaxWidth(width);
    return this;
  }

  /** Takes a share of the spare room, and gives way when there is none. */
  public Column<T> grow(double preferredWidth) {
    setMinWidth(Math.min(preferredWidth / 2, 160));
    setMaxWidth(5000);
    setPrefWidth(preferredWidth);
    return this;
  }

  /**
   * Folds away while its table is narrower than this. It is not hidden, since that is the user's
   * choice and is remembered.
   */
  public Column<T> foldedBelow(double tableWidth) {
    double least = getMinWidth();
    double most = getMaxWidth();
    ObservableValue<Boolean> folded =
        tableViewProperty()
            .flatMap(TableView::widthProperty)
            .map(width -> width.doubleValue() < tableWidth)
            .orElse(false);
    minWidthProperty().bind(folded.map(yes -> yes ? 0 : least));
    maxWidthProperty().bind(folded.map(yes -> yes ? 0 : most));
    return this;
  }

  /** Offered in the table's column menu only. */
  public Column<T> hidden() {
    setVisible(false);
    return this;
  }

  @SuppressWarnings("unchecked") // Rows gives its table no other kind of column.
  static <T> Column<T> of(TableColumn<T, ?> column) {
    return (Column<T>) column;
  }

  String textOf(T row) {
    return look.apply(row).spoken();
  }

  Comparator<T> order() {
    return getSortType() == SortType.DESCENDING ? order.reversed() : order;
  }
}
