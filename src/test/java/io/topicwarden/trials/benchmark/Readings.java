package io.topicwarden.trials.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.topicwarden.cluster.RecordLog;
import io.topicwarden.cluster.TopicFacts;
import io.topicwarden.common.work.Polling;
import io.topicwarden.common.work.Progress;
import io.topicwarden.overview.Overview;
import io.topicwarden.testing.TestCluster;
import io.topicwarden.trials.ChildJvm;
import io.topicwarden.trials.Heap;
import io.topicwarden.workspace.Inventory;
import io.topicwarden.workspace.TopicRow;
import io.topicwarden.workspace.Workspace;
import io.topicwarden.workspace.WorkspaceOptions;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.GroupListing;
import org.apache.kafka.clients.admin.ListConsumerGroupOffsetsSpec;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.TopicPartition;

/** What it costs to read the big cluster. */
final class Readings {
  private static final Path PACKAGED = Path.of("target/installer/topicwarden/bin/topicwarden");

  /** The options that Kafka's own start script gives its tools. */
  private static final List<String> TOOL_OPTIONS =
      List.of(
          "-Xmx256M",
          "-XX:+UseG1GC",
          "-XX:MaxGCPauseMillis=20",
          "-XX:InitiatingHeapOccupancyPercent=35",
          "-XX:MaxInlineLevel=15");

  private final BigCluster cluster;

  Readings(BigCluster cluster) {
    this.cluster = cluster;
  }

  void commandLine() throws Exception {
    if (!Files.exists(PACKAGED)) {
      throw new IllegalStateException("Run jpackage/build app-image first");
    }

    Timings.compare(
        "topics --output json / kafka-topics --describe",
        0.5,
        2,
        9,
        whole(packaged("topics", "--output", "json"), BigCluster.topicName(4999)),
        tool("TopicCommand", "--describe"));
    List<Timings.Run> tools =
        List.of(
            tool("TopicCommand", "--describe"),
            tool("LogDirsCommand", "--describe"),
            tool("consumer.group.ConsumerGroupCommand", "--describe", "--all-groups"));
    Timings.compare(
        "report / three of Kafka's tools",
        0.15,
        1,
        5,
        whole(packaged("report"), "5,000 topics"),
        () -> {
          double millis = 0;
          for (Timings.Run one : tools) {
            millis += one.millis();
          }
          return millis;
        });
  }

  private ProcessBuilder packaged(String... words) {
    return new ProcessBuilder(
        Stream.of(
                List.of(PACKAGED.toString()),
                List.of(words),
                List.of("--bootstrap-server", cluster.kafka.bootstrap()))
            .flatMap(List::stream)
            .toList());
  }

  /** Without a logging back end, which only makes the peer faster. */
  private Timings.Run tool(String main, String... words) {
    String jars =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .filter(
                jar ->
                    jar.matches(
                        ".*/(kafka|jopt|slf4j-api|jackson|scala|argparse|re2j|zstd|lz4|snappy)[^/]*\\.jar"))
            .collect(joining(File.pathSeparator));
    return whole(
        ChildJvm.of(
            TOOL_OPTIONS,
            jars,
            "org.apache.kafka.tools." + main,
            Stream.concat(
                    Stream.of(words), Stream.of("--bootstrap-server", cluster.kafka.bootstrap()))
                .toArray(String[]::new)),
        BigCluster.topicName(4999));
  }

  /** The broker freezes before each command, or a second into it. */
  void lostCluster() throws Exception {
    for (String command : List.of("topics", "report", "scan")) {
      for (int after : List.of(0, 900)) {
        if (after == 0) {
          cluster.broker.signal("STOP");
        }
        Process process = packaged(command).redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
        Polling.pause(Duration.ofMillis(after));
        cluster.broker.signal("STOP");
        double millis = Timings.millisOf(process::waitFor);
        cluster.broker.signal("CONT");
        Timings.report(
            command + ", cluster lost after " + after + " ms",
            "exit %d after %.0f ms: %s",
            process.exitValue(),
            millis,
            process.errorReader().lines().findFirst().orElse(""));
        await()
            .atMost(Duration.ofMinutes(5))
            .ignoreExceptions()
            .until(
                () ->
                    !cluster.kafka.topics().isEmpty()
                        && cluster.kafka.describe(RecordLog.LEDGER).partitions().getFirst().leader()
                            != null);
      }
    }
  }

  void overview() throws Exception {
    try (Workspace console = cluster.open()) {
      Timings.compare(
          "Overview / the Admin calls that it needs",
          1.5,
          10,
          15,
          Timings.timed(() -> Overview.take(console, Progress.NONE)),
          Timings.timed(this::bareCalls));
    }
  }

  private void bareCalls() {
    Admin admin = cluster.kafka.admin();
    var sizes = admin.describeLogDirs(List.of(1)).allDescriptions();
    List<String> groups =
        TestCluster.get(admin.listGroups().all()).stream().map(GroupListing::groupId).toList();
    var committed =
        admin
            .listConsumerGroupOffsets(
                groups.stream().collect(toMap(id -> id, _ -> new ListConsumerGroupOffsetsSpec())))
            .all();
    List<TopicPartition> partitions =
        TestCluster.get(admin.describeTopics(cluster.kafka.topics()).allTopicNames())
            .values()
            .stream()
            .flatMap(
                topic ->
                    topic.partitions().stream()
                        .map(partition -> new TopicPartition(topic.name(), partition.partition())))
            .toList();
    Stream.of(OffsetSpec.earliest(), OffsetSpec.latest(), OffsetSpec.maxTimestamp())
        .map(
            spec ->
                admin
                    .listOffsets(
                        partitions.stream().collect(toMap(partition -> partition, _ -> spec)))
                    .all())
        .toList()
        .forEach(TestCluster::get);
    TestCluster.get(sizes);
    TestCluster.get(committed);
  }

  void scanWithCounters(int acls) throws Exception {
    cluster.growAclsTo(acls);
    try (Workspace console =
        Workspace.open(
            cluster.kafka.connection(""),
            WorkspaceOptions.standard()
                .withSettings(key -> Optional.ofNullable(cluster.broker.counters().get(key))))) {
      double before = Heap.megabytes();
      double millis =
          Timings.median(5, 7, Timings.timed(() -> console.orphans().scan(Progress.NONE)));
      Timings.report(
          "A scan, " + cluster.size() + ", " + acls + " ACLs",
          "%.0f ms, %.1f MB kept",
          millis,
          Heap.megabytes() - before);
    }
  }

  private static Timings.Run whole(ProcessBuilder command, String expected) {
    return Timings.timed(
        () -> {
          Process process = command.redirectError(ProcessBuilder.Redirect.DISCARD).start();
          assertThat(new String(process.getInputStream().readAllBytes(), UTF_8)).contains(expected);
          assertThat(process.waitFor()).isZero();
        });
  }

  void timeAndMemory() throws Exception {
    try (Workspace console = cluster.open()) {
      double millis = Timings.median(20, 15, Timings.timed(console.inventories()::take));
      double before = Heap.megabytes();
      List<Inventory> kept = Stream.generate(console.inventories()::take).limit(20).toList();
      Timings.report(
          "A whole reading, " + cluster.size(),
          "%.0f ms, %.2f MB kept",
          millis,
          (Heap.megabytes() - before) / kept.size());
    }
  }

  void requests() throws Exception {
    Timings.Run reading =
        Timings.timed(
            () -> {
              cluster.slowLink.takeCounts();
              try (Workspace console = cluster.openCounted()) {
                assertThat(
                        console
                            .inventories()
                            .take()
                            .snapshot()
                            .groups()
                            .value()
                            .orElseThrow()
                            .gaps())
                    .isEmpty();
              }
            });
    double millis = Timings.median(1, 5, reading);
    Map<String, Integer> counts = cluster.slowLink.takeCounts();
    Timings.report(
        "With 50 ms added, " + cluster.size(),
        "%.0f ms, %d requests: %s",
        millis,
        counts.values().stream().mapToInt(n -> n).sum(),
        counts);
  }

  void quietScan() throws Exception {
    try (Workspace console = cluster.open()) {
      for (String scan : List.of("The first scan", "A scan in which nothing changed")) {
        List<Long> before = usageSize(console);
        console.orphans().scan(Progress.NONE);
        List<Long> after = usageSize(console);
        Timings.report(
            scan,
            "%d records, %d bytes",
            after.get(0) - before.get(0),
            after.get(1) - before.get(1));
      }
    }
  }

  private static List<Long> usageSize(Workspace console) {
    TopicRow row = console.inventories().take().row(RecordLog.USAGE).orElseThrow();
    return List.of(
        row.fact(TopicFacts::offsets).value().orElseThrow().written(),
        row.sizeBytes().value().orElseThrow());
  }
}
