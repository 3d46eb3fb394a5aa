package io.topicwarden.drill;

import static org.assertj.core.api.Assertions.assertThat;

import io.topicwarden.cluster.Failure;
import io.topicwarden.cluster.Lookup;
import io.topicwarden.common.text.Message;
import io.topicwarden.common.work.Progress;
import io.topicwarden.testing.Consoles;
import io.topicwarden.testing.MemoryCluster;
import io.topicwarden.testing.Proxies;
import io.topicwarden.testing.TestClock;
import io.topicwarden.testing.WebReceiver;
import io.topicwarden.workspace.Workspace;
import io.topicwarden.workspace.WorkspaceOptions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A leftover gets the checks of any deletion. */
class LeftoverEvidenceTest {
  private static final String LEFTOVER = "shadow_ban_events";

  private final TestClock clock = TestClock.daysAgo(30);
  private final MemoryCluster kafka = MemoryCluster.plain(clock);

  @AutoClose
  private final Consoles consoles =
      new Consoles(kafka, WorkspaceOptions.standard().withClock(clock));

  @BeforeEach
  void createLeftover() {
    consoles.setUp("");
    kafka.createTopic(LEFTOVER);
    kafka.produce(LEFTOVER, 1, Instant.EPOCH);
  }

  private static List<String> blockers(Workspace console) {
    return console.drills().leftovers().planDeletion(LEFTOVER).blockers().stream()
        .map(Message::key)
        .toList();
  }

  private void scanAndWait(int days) {
    consoles.a().orphans().scan(Progress.NONE);
    clock.advance(Duration.ofDays(days));
  }

  @Test
  void aLastWriteThatCannotBeReadBlocksUntilScansHaveSeenItQuiet() {
    WorkspaceOptions.Wrappers noTimestamps =
        Proxies.aroundReader(
            "lastWrites", (_, _) -> Map.of(LEFTOVER, Lookup.unknown(Failure.Cause.TIMED_OUT)));
    Workspace blind = consoles.open("sre-a", options -> options.with(noTimestamps));

    assertThat(blockers(consoles.a())).isEmpty();
    assertThat(blockers(blind)).containsExactly("usage.delete.write_undated");
    scanAndWait(8);
    assertThat(blockers(blind)).isEmpty();
  }

  @Test
  void aWriteThatScansSawBlocksForSevenDays() {
    scanAndWait(1);
    kafka.produce(LEFTOVER, 1, Instant.EPOCH);
    assertThat(blockers(consoles.a())).containsExactly("usage.delete.write_undated");
    scanAndWait(6);
    assertThat(blockers(consoles.a())).containsExactly("usage.delete.not_quiet");
    scanAndWait(2);
    assertThat(blockers(consoles.a())).isEmpty();
  }

  @Test
  void soDoesAReaderThatHasLeft() {
    kafka.subscribe("moderation", LEFTOVER);
    scanAndWait(1);
    kafka.deleteGroup("moderation");
    scanAndWait(6);
    assertThat(blockers(consoles.a())).containsExactly("usage.delete.not_quiet");
    scanAndWait(2);
    assertThat(blockers(consoles.a())).isEmpty();
  }

  @Test
  void aPrometheusThatFailsBlocks() {
    try (WebReceiver server = new WebReceiver().answers(500, "down")) {
      Map<String, String> settings = Map.of("prometheus.url", server.url());
      Workspace console =
          consoles.open(
              "sre-a", o -> o.withSettings(key -> Optional.ofNullable(settings.get(key))));
      assertThat(blockers(console)).containsExactly("usage.doubt.source");
    }
  }

  @Test
  void deletionThatIsTurnedOffBlocks() {
    kafka.setBrokerSetting("delete.topic.enable", "false");
    assertThat(blockers(consoles.a())).containsExactly("usage.delete.disabled");
  }
}
