package io.topicwarden.ui.plan;

import io.topicwarden.common.text.Message;
import io.topicwarden.common.text.Messages;
import io.topicwarden.ui.control.Look;
import io.topicwarden.ui.control.Nodes;
import io.topicwarden.ui.control.Tone;
import io.topicwarden.usage.dependents.Dependent;
import io.topicwarden.usage.dependents.Dependents;
import java.util.List;
import java.util.Locale;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** A topic's writers on the left and its readers on the right, each drawn by how it is known. */
public final class DependentsView {
  private static final int MOST_DRAWN = 6;

  private DependentsView() {}

  /** For a narrow pane: the readers stand below the writers. */
  public static Node stacked(Dependents dependents) {
    VBox picture =
        new VBox(
            10,
            side("dependents.writers", dependents.writers()),
            side("dependents.readers", dependents.readers()),
            Nodes.text(dependents.uncheckedLine(), "caption"));
    picture.getStyleClass().add("dependents");
    return picture;
  }

  static Node of(Dependents dependents) {
    GridPane picture = new GridPane();
    picture.getStyleClass().add("dependents");
    for (double percent : new double[] {45, 10, 45}) {
      ColumnConstraints column = new ColumnConstraints();
      column.setPercentWidth(percent);
      column.setHalignment(HPos.CENTER);
      picture.getColumnConstraints().add(column);
    }
    Region log = new Region();
    log.getStyleClass().add("log");
    StackPane topic =
        new StackPane(
            log,
            Nodes.mark(
                Look.of(Message.verbatim(dependents.topic()), Tone.INFO, Feather.ARROW_RIGHT)));
    picture.addRow(
        0,
        side("dependents.writers", dependents.writers()),
        topic,
        side("dependents.readers", dependents.readers()));
    return new VBox(6, picture, Nodes.text(dependents.uncheckedLine(), "caption"));
  }

  private static Node side(String headingKey, List<Dependent> all) {
    VBox side =
        Nodes.section(
            Message.of(headingKey),
            all.stream().limit(MOST_DRAWN).map(DependentsView::box).toList());
    if (all.isEmpty()) {
      side.getChildren().add(Nodes.text(Message.of("dependents.none"), "muted"));
    }
    if (all.size() > MOST_DRAWN) {
      side.getChildren()
          .add(
              Nodes.link(
                  Messages.text("topics.more", all.size() - MOST_DRAWN),
                  () -> {
                    side.getChildren().removeLast();
                    all.stream()
                        .skip(MOST_DRAWN)
                        .map(DependentsView::box)
                        .forEach(side.getChildren()::add);
                  }));
    }
    return side;
  }

  private static Node box(Dependent one) {
    VBox box =
        new VBox(
            1,
            Nodes.text(one.title(), "strong"),
            Nodes.text(Message.of("ui.about", one.basis().label(), one.detail()), "caption"));
    box.getStyleClass().addAll("dependent", one.basis().name().toLowerCase(Locale.ROOT));
    box.setAccessibleText(one.describe().text());
    return box;
  }
}
