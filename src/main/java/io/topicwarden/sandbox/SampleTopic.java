package io.topicwarden.sandbox;

import io.topicwarden.cluster.TopicSpec;
import io.topicwarden.common.input.Resources;
import io.topicwarden.policy.Durations;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One line of {@code topics.txt}.
 *
 * @param lastWrite how long ago; empty for a topic that was never written
 * @param lastRead how long ago, by the imported history
 * @param lagByGroup the groups that have offsets on it
 */
record SampleTopic(
    TopicSpec spec,
    int records,
    Optional<Duration> lastWrite,
    Optional<Duration> lastRead,
    Map<String, Integer> lagByGroup) {

  private static final int FIXED_COLUMNS = 5;
  private static final Duration LONG_RETENTION = Duration.ofDays(365);

  static List<SampleTopic> all() {
    return Resources.text(SampleTopic.class, "topics.txt")
        .lines()
        .filter(line -> !line.isBlank() && !line.startsWith("#"))
        .map(line -> parse(List.of(line.split(" +", -1))))
        .toList();
  }

  String name() {
    return spec.name();
  }

  boolean quiet() {
    return isOld(lastWrite);
  }

  /** Whether its last record is younger than the story's first scan. */
  boolean writtenSinceFirstScan() {
    return lastWrite.filter(age -> age.toDays() < OrphanStory.FIRST_SCAN_DAYS).isPresent();
  }

  /** Without a record that the first scan must not see yet. */
  SampleTopic beforeFirstScan() {
    return writtenSinceFirstScan()
        ? new SampleTopic(spec, records - 1, lastWrite, lastRead, lagByGroup)
        : this;
  }

  private static boolean isOld(Optional<Duration> lastWrite) {
    return lastWrite.filter(age -> age.toDays() > 3).isPresent();
  }

  private static SampleTopic parse(List<String> cells) {
    Optional<Duration> lastWrite = days(cells.get(3));
    Map<String, String> configs = new HashMap<>();
    Map<String, Integer> lagByGroup = new HashMap<>();
    // Under the default of a week, the broker would delete old records while somebody looks on.
    if (isOld(lastWrite)) {
      configs.put("retention.ms", Long.toString(LONG_RETENTION.toMillis()));
    }
    for (String extra : cells.subList(FIXED_COLUMNS, cells.size())) {
      String[] parts = extra.split("[=:]", 2);
      if (extra.contains("=")) {
        configs.put(parts[0], parts[1]);
      } else {
        lagByGroup.put(parts[0], parts.length > 1 ? Integer.parseInt(parts[1]) : 0);
      }
    }
    return new SampleTopic(
        new TopicSpec(cells.getFirst(), Integer.parseInt(cells.get(1)), 1, configs),
        Integer.parseInt(cells.get(2)),
        lastWrite,
        days(cells.get(4)),
        lagByGroup);
  }

  private static Optional<Duration> days(String cell) {
    return cell.equals("-") ? Optional.empty() : Optional.of(Durations.parse(cell));
  }
}
