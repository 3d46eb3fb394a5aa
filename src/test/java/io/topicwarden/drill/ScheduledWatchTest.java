package io.topicwarden.drill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.topicwarden.common.work.Refusal;
import io.topicwarden.drill.watch.WatchTerms;
import io.topicwarden.lifecycle.TopicState;
import io.topicwarden.testing.Clusters;
import io.topicwarden.testing.ConsolesTest;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ScheduledWatchTest extends ConsolesTest {
  @Test
  void aMachineThatSleptThroughTheWatchDoesNotStartTheDrill() {
    governed(Clusters.plain(), "");
    topicIn(TOPIC, TopicState.ACTIVE);
    DrillRig.mirror(a(), "night", TOPICS);
    WatchTerms terms = WatchTerms.parse("1h", "30m", Optional.empty(), "", clock.instant());
    var watch = a().drills().guardedProposals().watch("night", terms, true);

    assertThatThrownBy(() -> watch.apply("", "", (_, _, _) -> clock.advance(Duration.ofHours(2))))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("may have slept");

    assertThat(a().drills().catchUp().require("night").first(Drill.Action.STARTED)).isEmpty();
  }
}
