package io.topicwarden.drill.watch;

import static java.util.stream.Collectors.toSet;

import io.topicwarden.common.text.Message;
import io.topicwarden.common.text.Messages;
import io.topicwarden.common.work.Cancelled;
import io.topicwarden.common.work.Outcome;
import io.topicwarden.common.work.Polling;
import io.topicwarden.common.work.Progress;
import io.topicwarden.common.work.Refusal;
import io.topicwarden.common.work.Unreachable;
import io.topicwarden.drill.ChainFinding;
import io.topicwarden.drill.Drill;
import io.topicwarden.drill.DrillClients;
import io.topicwarden.drill.DrillEvent;
import io.topicwarden.drill.DrillJournal;
import io.topicwarden.drill.DrillPhase;
import io.topicwarden.drill.Watch;
import io.topicwarden.drill.check.Chain;
import io.topicwarden.drill.check.Checks;
import io.topicwarden.drill.run.Reading;
import io.topicwarden.drill.run.Running;
import io.topicwarden.drill.run.Stop;
import io.topicwarden.drill.run.Tokens;
import io.topicwarden.drill.run.TrafficMeter;
import io.topicwarden.notify.Notification;
import io.topicwarden.notify.Notifier;
import io.topicwarden.usage.Evidence;
import io.topicwarden.usage.Times;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;

/** Runs a drill under guard: starts it, renews its token while all is well, and stops it. */
public final class Watcher {
  private static final Duration TICK = Duration.ofSeconds(2);
  private static final Duration RENEW_EVERY = Duration.ofSeconds(10);

  /** A watcher that stops a drill writes why a moment later. */
  private static final Duration OTHERS_REASON = Duration.ofSeconds(4);

  /**
   * How a watch ended.
   *
   * @param problems what could not be recorded or sent at the end
   */
  public record Ended(Drill drill, Reason reason, List<Outcome> problems) {}

  /** The parts of the drill use cases that a watch or a probe works with. */
  public record Parts(
      DrillJournal journal,
      Running running,
      Tokens tokens,
      TrafficMeter meter,
      Checks checks,
      DrillClients clients,
      Evidence evidence) {
    LeakSearch search(String marker) {
      return new LeakSearch(clients.leakReader(marker), evidence, journal);
    }
  }

  private final Parts parts;
  private final DrillJournal journal;
  private final Supplier<Optional<Notifier>> notifier;
  private final String cluster;

  public Watcher(Parts parts, Supplier<Optional<Notifier>> notifier, String cluster) {
    this.parts = parts;
    this.journal = parts.journal();
    this.notifier = notifier;
    this.cluster = cluster;
  }

  /**
   * Blocks until the drill has stopped. Cancelling stops it too.
   *
   * @param accepted the findings that the operator has acknowledged; any other keeps a scheduled
   *     drill from starting
   */
  public Ended watch(
      String name,
      WatchTerms terms,
      List<ChainFinding> accepted,
      String reason,
      Progress progress) {
    Optional<Notifier> told = notifier.get();
    boolean waited = waitForStart(terms, progress);
    try (LeakSearch search = parts.search(terms.marker())) {
      Reading first = parts.meter().read(journal.catchUp().require(name));
      Chain chain = parts.checks().of(first);
      if (waited) {
        requireTimeLeft(first.drill(), terms, told);
        requireNothingNew(chain, accepted, told);
      }
      search.readTo(first);
      String id = UUID.randomUUID().toString().substring(0, 8);
      Drill drill = start(name, reason, id);
      WatchLog log = new WatchLog(first, chain);
      Reason end;
      try {
        end = guard(drill, terms, new Guard(first, chain, terms.maxLag()), search, log, progress);
      } catch (Cancelled _) {
        end = Reason.of(Watch.StoppedBy.OPERATOR, "drill.watch.cancelled");
      }
      // Stopping must not be cut short by the interrupt that asked for it.
      Thread.interrupted();
      Ended ended = finish(drill, id, end, search, log, terms);
      List<Outcome> problems = new ArrayList<>(ended.problems());
      tell(
              told,
              name,
              ended.reason().cause().name(),
              Message.of("drill.watch.ended", name, ended.reason().why()))
          .ifPresent(problems::add);
      return new Ended(ended.drill(), ended.reason(), problems);
    }
  }

  private boolean waitForStart(WatchTerms terms, Progress progress) {
    Instant from = terms.from().orElse(Instant.MIN);
    boolean waits = journal.now().isBefore(from);
    while (journal.now().isBefore(from)) {
      progress.stopIfCancelled();
      progress.report(Message.of("drill.watch.waiting", from));
      Polling.pause(Duration.ofMillis(250));
    }
    return waits;
  }

  /** The machine may have slept through the whole watch. */
  private void requireTimeLeft(Drill drill, WatchTerms terms, Optional<Notifier> told) {
    if (!journal.now().isBefore(terms.endOf(drill))) {
      throw notStarted(
          drill, Message.of("drill.watch.missed", drill.name(), terms.endOf(drill)), told);
    }
  }

  private Refusal notStarted(Drill drill, Message why, Optional<Notifier> told) {
    tell(told, drill.name(), "NOT_STARTED", why);
    return new Refusal(why);
  }

  private void requireNothingNew(
      Chain chain, List<ChainFinding> accepted, Optional<Notifier> told) {
    Set<List<Object>> known = accepted.stream().map(ChainFinding::key).collect(toSet());
    List<Message> news =
        chain.findings().stream()
            .filter(finding -> !known.contains(finding.key()))
            .map(ChainFinding::message)
            .toList();
    if (!news.isEmpty()) {
      Message why =
          Message.of("drill.watch.not_started", chain.drill().name(), Message.sentences(news));
      throw notStarted(chain.drill(), why, told);
    }
  }

  /** Two watchers with one schedule start together, and one of them loses the race. */
  private Drill start(String name, String reason, String id) {
    for (int attempt = 1; ; attempt++) {
      try {
        return parts.running().startWatched(name, reason, id);
      } catch (Cancelled cancelled) {
        Thread.interrupted();
        parts.running().stopIfRunning(name, Message.of("drill.watch.cancelled").english());
        throw cancelled;
      } catch (Refusal refused) {
        if (attempt == 4 || journal.catchUp().require(name).state() != DrillPhase.RUNNING) {
          throw refused;
        }
      }
    }
  }

  private Reason guard(
      Drill started,
      WatchTerms terms,
      Guard guard,
      LeakSearch search,
      WatchLog log,
      Progress progress) {
    Instant seenAt = journal.now();
    Instant renewedAt = seenAt;
    Instant leaseEnd = seenAt.plus(Tokens.LEASE);
    while (true) {
      progress.stopIfCancelled();
      Instant began = journal.now();
      Optional<Message> blind;
      try {
        Drill drill = journal.refresh(started);
        if (!isSameRun(drill, started)) {
          return stoppedElsewhere(started);
        }
        Reading reading = parts.meter().read(drill);
        Chain chain = parts.checks().of(reading);
        search.readTo(reading);
        log.add(reading, chain).forEach(finding -> progress.report(finding.message()));
        Optional<Reason> alarm = leakIn(search).or(() -> guard.judge(reading, chain));
        if (alarm.isPresent()) {
          return alarm.get();
        }
        if (!reading.at().isBefore(terms.endOf(drill))) {
          return Reason.of(Watch.StoppedBy.TIME, "drill.watch.time", terms.endOf(drill));
        }
        blind = guard.blindTo(reading);
        if (blind.isEmpty()) {
          seenAt = journal.now();
          if (seenAt.isAfter(renewedAt.plus(RENEW_EVERY))) {
            renewedAt = seenAt;
            leaseEnd = seenAt.isBefore(leaseEnd) ? seenAt.plus(Tokens.LEASE) : leaseEnd;
            progress.report(log.latest());
          }
          if (!parts.tokens().renew(drill.name(), Times.earlier(leaseEnd, drill.expiresAt()))
              && journal.now().isBefore(drill.expiresAt())) {
            return journal.now().isBefore(leaseEnd)
                ? stoppedElsewhere(started)
                : Reason.of(Watch.StoppedBy.BLIND, "drill.watch.lapsed");
          }
        }
      } catch (Unreachable | Refusal e) {
        blind = Optional.of(e.reason());
      }
      if (blind.isPresent() && journal.now().isAfter(seenAt.plus(Guard.PATIENCE))) {
        return Reason.of(Watch.StoppedBy.BLIND, "drill.watch.blind", blind.get());
      }
      Duration rest = Duration.between(journal.now(), began.plus(TICK));
      Polling.pause(rest.isNegative() ? Duration.ZERO : rest);
    }
  }

  private static Optional<Reason> leakIn(LeakSearch search) {
    return search.leaks().stream()
        .findFirst()
        .map(leak -> new Reason(Watch.StoppedBy.LEAK, leak.message()));
  }

  private static boolean isSameRun(Drill now, Drill started) {
    return now.state() == DrillPhase.RUNNING
        && now.last(Drill.Action.STARTED).equals(started.last(Drill.Action.STARTED));
  }

  /** Takes over the reason of another watcher, if it was one that stopped the drill. */
  private Reason stoppedElsewhere(Drill started) {
    int known = started.watched().size();
    boolean alone =
        journal.refresh(started).watches().stream()
                .filter(watch -> watch.result().isEmpty())
                .count()
            < 2;
    Polling.until(
        alone ? Duration.ZERO : OTHERS_REASON,
        () -> journal.refresh(started).watched().size() > known);
    List<Watch.Result> results = journal.refresh(started).watched();
    return results.size() > known
        ? new Reason(results.getLast().stoppedBy(), Message.verbatim(results.getLast().why()))
        : Reason.of(Watch.StoppedBy.OPERATOR, "drill.watch.stopped");
  }

  /** The token goes first. If even that fails, its lease ends the traffic. */
  private Ended finish(
      Drill started, String id, Reason end, LeakSearch search, WatchLog log, WatchTerms terms) {
    Drill drill = started;
    Reason reason = end;
    List<Outcome> problems = new ArrayList<>();
    try {
      boolean ours =
          journal
              .catchUpIfKnown()
              .flatMap(state -> state.byId(started.id()))
              .filter(now -> !isSameRun(now, started))
              .isEmpty();
      if (ours
          && parts.running().stop(started.name(), end.why().english())
              instanceof Stop.Unrecorded(Message why)) {
        problems.add(Outcome.failed(started.name(), why));
      }
      if (!end.cause().isAlarm()) {
        search.readTo(parts.meter().read(journal.refresh(started)));
        reason = leakIn(search).orElse(end);
      }
      search.record(started);
      journal.noteIfWritable(
          new DrillEvent.WatchEnded(
              started.ref(), id, log.result(reason, search, !terms.marker().isEmpty())));
      drill = journal.refresh(started);
    } catch (Unreachable | Refusal e) {
      problems.add(
          Outcome.failed(started.name(), Message.of("drill.watch.unrecorded", e.reason())));
    }
    return new Ended(drill, reason, problems);
  }

  private Optional<Outcome> tell(
      Optional<Notifier> told, String drill, String stoppedBy, Message what) {
    String text = Messages.text("ui.about", cluster, what);
    Notification notice =
        new Notification(
            text,
            text,
            Map.of("type", "drill", "cluster", cluster, "drill", drill, "stoppedBy", stoppedBy),
            List.of());
    return told.flatMap(channel -> channel.send(notice))
        .map(why -> Outcome.failed(drill, Message.of("notify.undelivered", why)));
  }
}
