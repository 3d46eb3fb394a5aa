package io.topicwarden.trials.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.topicwarden.common.work.Background;
import io.topicwarden.common.work.Polling;
import io.topicwarden.drill.DrillRig;
import io.topicwarden.drill.Watch;
import io.topicwarden.drill.watch.WatchTerms;
import io.topicwarden.drill.watch.Watcher;
import io.topicwarden.testing.Consoles;
import io.topicwarden.ui.TestWindow;
import io.topicwarden.ui.screen.Destination;
import io.topicwarden.workspace.Workspace;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;

/** What a watched drill costs. */
final class Watching {
  private static final int RATE = 50_000;
  private static final int SECONDS = 30;

  private Watching() {}

  static void measure(BigCluster cluster) throws Exception {
    try (Workspace console = cluster.open();
        Workspace counted = cluster.openCounted()) {
      for (int count : List.of(50, 500)) {
        List<String> sources = IntStream.range(0, count).mapToObj(BigCluster::topicName).toList();
        DrillRig.mirror(console, "peak", sources);
        Background<Watcher.Ended> watch = watch(counted, 30);
        Polling.pause(Duration.ofSeconds(12));
        cluster.takeRequestCount();
        Polling.pause(Duration.ofSeconds(16));
        Timings.report(
            "Watching " + count + " sources",
            "%.1f requests a second",
            cluster.takeRequestCount() / 16.0);
        watch.join();
      }
      leakSearch(cluster, console);
      chainInTheWindow(console);
      // The next part mirrors the same sources.
      assertThat(DrillRig.cleanUp(console, "peak").problems()).isEmpty();
    }
  }

  private static Background<Watcher.Ended> watch(Workspace console, int seconds) {
    WatchTerms terms =
        WatchTerms.parse("", seconds + "s", Optional.of(Long.MAX_VALUE), "test-", Instant.now());
    return Background.start(
        () -> Consoles.agree(console.drills().guardedProposals().watch("peak", terms, true), ""));
  }

  /** The broker, the producer and the watch share the cores. */
  private static void leakSearch(BigCluster cluster, Workspace console) {
    Background<Watcher.Ended> watch = watch(console, SECONDS + 12);
    await().until(() -> console.drills().catchUp().require("peak").leased());
    Map<String, Object> settings = cluster.kafka.clientSettings("admin");
    settings.put("linger.ms", "50");
    long began = System.nanoTime();
    try (var producer =
        new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer())) {
      List<String> topics = IntStream.range(0, 20).mapToObj(BigCluster::topicName).toList();
      for (int i = 0; i < RATE * SECONDS; i++) {
        var _ = producer.send(new ProducerRecord<>(topics.get(i % topics.size()), "x".repeat(100)));
        if (i % 500 == 0) {
          LockSupport.parkNanos(began + 1_000_000_000L * i / RATE - System.nanoTime());
        }
      }
    }
    double rate = RATE * SECONDS / ((System.nanoTime() - began) / 1e9);
    Watch.Result seen = watch.join().drill().watched().getLast();
    Timings.report(
        "The search for leaks",
        "%.0f records of 100 bytes a second: %d read, %d skipped",
        rate,
        seen.read(),
        seen.skipped());
  }

  private static void chainInTheWindow(Workspace console) throws IOException {
    try (TestWindow window = Windows.open()) {
      window
          .open(console)
          .go(Destination.DRILLS)
          .click("peak")
          .click("#open-drill")
          .sees("too many to draw")
          .click("Chain as a table");
      Polling.pause(Duration.ofSeconds(10));
      Stalls stalls = new Stalls(window.get(Thread::currentThread));
      Polling.pause(Duration.ofSeconds(30));
      Timings.report(
          "Run with a chain of 500 topics",
          "the longest stall in 30 s: %d ms",
          stalls.take().stream().mapToLong(Stalls.Stall::millis).max().orElse(0));
      window.screenshot("chain-500");
    }
  }
}
