package io.topicwarden.ui;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Labeled;
import javafx.scene.text.Text;

/** Finds words that the layout has cut off or broken in two. Used on the JavaFX thread. */
final class CutText {
  private CutText() {}

  static List<String> inSight() {
    Visible.layOut();
    return Visible.nodes()
        .filter(
            node -> node.getStyleClass().contains("text") && node.getParent() instanceof Labeled)
        .map(Text.class::cast)
        .filter(CutText::isCut)
        .map(Text::getText)
        .distinct()
        .toList();
  }

  private static boolean isCut(Text drawn) {
    String whole = ((Labeled) drawn.getParent()).getText();
    // A folded column draws nothing.
    if (whole == null || drawn.getText().isEmpty()) {
      return false;
    }
    return !whole.equals(drawn.getText())
        || (drawn.getWrappingWidth() > 0
            && Stream.of(whole.split("[\\s-]|[^\\p{ASCII}]"))
                .anyMatch(word -> widthOf(word, drawn) > drawn.getWrappingWidth() + 1));
  }

  private static double widthOf(String word, Text like) {
    Text sample = new Text(word);
    sample.setFont(like.getFont());
    return sample.getLayoutBounds().getWidth();
  }
}
