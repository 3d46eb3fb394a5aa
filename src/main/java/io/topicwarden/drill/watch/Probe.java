package io.topicwarden.drill.watch;

import io.topicwarden.cluster.TopicOffsets;
import io.topicwarden.common.text.Message;
import io.topicwarden.common.work.BadInput;
import io.topicwarden.common.work.Polling;
import io.topicwarden.common.work.Progress;
import io.topicwarden.common.work.Refusal;
import io.topicwarden.drill.ChainFinding;
import io.topicwarden.drill.Drill;
import io.topicwarden.drill.DrillPhase;
import io.topicwarden.drill.LeakCheck;
import io.topicwarden.drill.Shadow;
import io.topicwarden.drill.check.Chain;
import io.topicwarden.drill.run.Reading;
import io.topicwarden.usage.Times;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Sends one test record into a shadow, and follows it down the chain. */
public final class Probe {
  private static final Duration TICK = Duration.ofMillis(200);

  /** Listeners report once a second, and need a moment to see a new token. */
  private static final Duration QUIET = Duration.ofSeconds(5);

  private static final Duration LONGEST = Duration.ofSeconds(30);

  /** Every service must have the token before the first one passes the record on. */
  private static final Duration TOKEN_TRAVELS = Duration.ofSeconds(2);

  /**
   * The record to send.
   *
   * @param topic a source or its shadow
   */
  public record Order(String topic, String key, String value, String marker) {}

  /** A shadow that got records. Other test traffic of that time counts too. */
  public record Hop(String topic, long records, long afterMillis) {
    public Message message() {
      return Message.of("drill.probe.hop", topic, records, afterMillis);
    }
  }

  public record Result(
      List<Hop> hops,
      List<LeakCheck.Leak> leaks,
      List<ChainFinding> refused,
      List<Message> unchecked) {
    public Message summary() {
      return Message.of("drill.probe.summary", hops.size(), leaks.size(), refused.size());
    }
  }

  /** Begins the reason of a start for a probe. It is stored. */
  private static final String REASON = "For a probe.";

  private final Watcher.Parts parts;

  public Probe(Watcher.Parts parts) {
    this.parts = parts;
  }

  public static boolean started(Drill.HistoryEntry start) {
    return start.reason().startsWith(REASON);
  }

  /** Throws {@code BadInput} unless the drill has that topic. */
  public static String shadowOf(Drill drill, String topic) {
    return drill.shadows().values().stream()
        .filter(
            shadow ->
                shadow.ready() && (shadow.source().equals(topic) || shadow.name().equals(topic)))
        .map(Shadow::name)
        .findFirst()
        .orElseThrow(() -> new BadInput("drill.input.probe_topic", topic, drill.name()));
  }

  /** A drill that is not running is started for the probe, and stopped again. */
  public Result send(String name, Order order, String reason, Progress progress) {
    Drill drill = parts.running().checkStart(name);
    String shadow = shadowOf(drill, order.topic());
    if (drill.state() == DrillPhase.RUNNING) {
      return follow(drill, shadow, order, progress);
    }
    String why = (REASON + " " + reason).strip();
    try {
      Drill started = parts.running().start(name, why);
      Polling.pause(TOKEN_TRAVELS);
      return follow(started, shadow, order, progress);
    } finally {
      Thread.interrupted();
      if (!parts.journal().refresh(drill).leased()) {
        parts.running().stopIfRunning(name, why);
      }
    }
  }

  private Result follow(Drill drill, String shadow, Order order, Progress progress) {
    try (LeakSearch search = parts.search(order.marker())) {
      Reading first = parts.meter().read(drill);
      search.readTo(first);
      Instant sentAt = parts.journal().now();
      parts
          .clients()
          .send(shadow, order.key(), order.value())
          .ifPresent(
              failure -> {
                throw new Refusal("drill.probe.unsent", shadow, failure.message());
              });
      Map<String, Hop> hops = new LinkedHashMap<>();
      hops.put(
          shadow, new Hop(shadow, 1, Duration.between(sentAt, parts.journal().now()).toMillis()));
      Instant newsAt = sentAt;
      Reading reading = first;
      while (reading.at().isBefore(Times.earlier(newsAt.plus(QUIET), sentAt.plus(LONGEST)))) {
        progress.stopIfCancelled();
        Polling.pause(TICK);
        reading = parts.meter().read(drill);
        search.readTo(reading);
        for (String topic : drill.shadows().keySet()) {
          long records = writtenTo(reading, topic) - writtenTo(first, topic);
          Hop known = hops.get(topic);
          if (records > 0 && first.offsetsOf(topic).isPresent()) {
            Hop hop =
                new Hop(
                    topic,
                    records,
                    known == null
                        ? Duration.between(sentAt, reading.at()).toMillis()
                        : known.afterMillis());
            hops.put(topic, hop);
            if (known == null) {
              newsAt = reading.at();
              progress.report(hop.message());
            }
          }
        }
      }
      if (!search.leaks().isEmpty()) {
        search.record(drill);
      }
      return resultOf(List.copyOf(hops.values()), parts.checks().of(reading), search, order);
    }
  }

  private static long writtenTo(Reading reading, String topic) {
    return reading.offsetsOf(topic).map(TopicOffsets::written).orElse(0L);
  }

  private static Result resultOf(List<Hop> hops, Chain chain, LeakSearch search, Order order) {
    List<Message> unchecked =
        new ArrayList<>(search.findings().stream().map(ChainFinding::message).toList());
    if (order.marker().isEmpty()) {
      unchecked.add(Message.of("drill.watch.no_marker"));
    }
    if (!chain.silent().isEmpty()) {
      unchecked.add(Message.of("drill.unchecked.silent", chain.silent()));
    }
    unchecked.add(Message.of("drill.watch.sources_only"));
    return new Result(
        hops,
        search.leaks(),
        chain.findings().stream()
            .filter(finding -> finding.code() == ChainFinding.Code.REFUSED_SENDS)
            .toList(),
        unchecked);
  }
}
