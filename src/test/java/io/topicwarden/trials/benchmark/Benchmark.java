package io.topicwarden.trials.benchmark;

import io.topicwarden.trials.ChildJvm;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Measures each target beside its peer and prints a table. Arguments choose parts; none runs all.
 */
public final class Benchmark {
  private static final List<String> PARTS =
      List.of(
          "growth",
          "cli",
          "first-rows",
          "scan",
          "requests",
          "overview",
          "lost",
          "approvals",
          "watch",
          "mirror",
          "counters",
          "ledger",
          "rows");

  private Benchmark() {}

  public static void main(String[] arguments) throws Exception {
    List<String> parts = arguments.length == 0 ? PARTS : List.of(arguments);
    if (!PARTS.containsAll(parts)) {
      System.err.println("The parts are " + PARTS);
      System.exit(2);
    }
    if (parts.contains("counters")) {
      try (BigCluster cluster = new BigCluster()) {
        for (int tenths : List.of(1, 10)) {
          cluster.growTo(500 * tenths, 1000 * tenths);
          new Readings(cluster).scanWithCounters(2000 * tenths);
        }
      }
    }
    if (!Set.of("counters", "ledger", "rows").containsAll(parts)) {
      try (BigCluster cluster = new BigCluster()) {
        onBigCluster(cluster, parts);
      }
    }
    if (parts.contains("ledger")) {
      LedgerOpening.measure();
    }
    if (parts.contains("rows")) {
      manyRows("5000");
      manyRows("50000");
      manyRows("50000", "-Xmx512m");
    }
    System.exit(0);
  }

  private static void manyRows(String rows, String... moreOptions) throws Exception {
    List<String> options =
        new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
    options.addAll(List.of(moreOptions));
    ChildJvm.of(options, System.getProperty("java.class.path"), ManyRows.class.getName(), rows)
        .inheritIO()
        .start()
        .waitFor();
  }

  private static void onBigCluster(BigCluster cluster, List<String> parts) throws Exception {
    Readings readings = new Readings(cluster);
    cluster.growTo(500, 30);
    run(parts, "growth", readings::timeAndMemory);
    run(parts, "requests", readings::requests);
    cluster.growTo(5000, 300);
    run(parts, "growth", readings::timeAndMemory);
    run(parts, "cli", readings::commandLine);
    run(parts, "scan", readings::quietScan);
    run(parts, "first-rows", () -> FirstRows.measure(cluster));
    run(parts, "requests", readings::requests);
    run(parts, "overview", readings::overview);
    run(parts, "approvals", () -> Windows.duringApprovals(cluster));
    run(parts, "watch", () -> Watching.measure(cluster));
    run(parts, "mirror", () -> MirrorSpeed.measure(cluster));
    if (parts.contains("requests")) {
      cluster.growTo(5000, 10_000);
      readings.requests();
    }
    run(parts, "lost", readings::lostCluster);
  }

  private static void run(List<String> parts, String part, Timings.Work work) throws Exception {
    if (parts.contains(part)) {
      work.run();
    }
  }
}
