package io.topicwarden.ui;

import static org.assertj.core.api.Assertions.assertThat;

import io.topicwarden.common.work.Progress;
import io.topicwarden.testing.Clusters;
import io.topicwarden.testing.InMemory;
import io.topicwarden.ui.screen.Destination;
import io.topicwarden.ui.shell.Appearance;
import java.time.Duration;
import java.util.Map;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@InMemory
class NothingCutOffTest extends WindowJourneyTest {
  private static final String LONG = "library.catalogcard.printed.v1";

  @ParameterizedTest
  @EnumSource(names = {"ENGLISH", "CHINESE"})
  void namesTimesAndSettingsAreWhole(Appearance.Language language) {
    governed(Clusters.plain(), "");
    kafka.createTopic(LONG, 1, Map.of("min.insync.replicas", "1"));
    kafka.produce(LONG, 1, clock.instant().minus(Duration.ofMinutes(17)));
    a().orphans().scan(Progress.NONE);

    window.language(language).open(a()).click(LONG).sees("min.insync.replicas");
    assertNothingCut();

    window.go(Destination.ORPHANS).click("#tab-all").click(LONG);
    assertNothingCut();

    window
        .go(Destination.DRILLS)
        .click("#new-drill")
        .click("#add-shown")
        .click("#next")
        .sees("min.insync.replicas");
    assertNothingCut();
  }

  @Test
  void everyTabOfTheConnectionEditorIsInsideIt() {
    window.click("#add-cluster").settle();

    assertThat(rightEdgeOf("#tab-http")).isLessThanOrEqualTo(rightEdgeOf("Save"));
  }

  private double rightEdgeOf(String query) {
    Node node = window.find(query);
    return window.get(() -> node.localToScene(node.getLayoutBounds()).getMaxX());
  }

  private void assertNothingCut() {
    // The sidebar shortens the cluster's name, which here is its address.
    assertThat(window.settle().get(CutText::inSight)).allMatch(cut -> cut.startsWith("127.0.0.1"));
  }
}
