package io.topicwarden.drill.run;

import io.topicwarden.cluster.ClusterReader;
import io.topicwarden.cluster.TopicRef;
import io.topicwarden.common.text.Message;
import io.topicwarden.common.work.Refusal;
import io.topicwarden.common.work.Unreachable;
import io.topicwarden.drill.Drill;
import io.topicwarden.drill.DrillEvent;
import io.topicwarden.drill.DrillJournal;
import io.topicwarden.drill.DrillPhase;
import io.topicwarden.drill.Lifetimes;
import io.topicwarden.drill.Shadow;
import io.topicwarden.drill.ShadowRights;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Starts, stops and extends drills. Each can be run again after a crash, and mends the token. */
public final class Running {
  private final ClusterReader reader;
  private final DrillJournal journal;
  private final Tokens tokens;
  private final TrafficMeter meter;

  public Running(ClusterReader reader, DrillJournal journal, Tokens tokens, TrafficMeter meter) {
    this.reader = reader;
    this.journal = journal;
    this.tokens = tokens;
    this.meter = meter;
  }

  /** Refuses a drill that cannot be started, and changes nothing. */
  public Drill checkStart(String name) {
    Drill drill = journal.catchUp().require(name);
    requireStartable(drill);
    Set<TopicRef> live = Set.copyOf(reader.topics());
    List<String> lost =
        drill.shadows().values().stream()
            .filter(Shadow::ready)
            .filter(shadow -> shadow.ref().filter(live::contains).isEmpty())
            .map(Shadow::name)
            .toList();
    if (!lost.isEmpty()) {
      throw new Refusal("drill.refused.lost", lost);
    }
    return drill;
  }

  /** Publishes the token, which ends when the drill expires. */
  public Drill start(String name, String reason) {
    Drill drill = begin(name, reason);
    publish(drill, () -> tokens.align(name));
    return drill;
  }

  /** Starts it if need be, under a token that ends with the lease unless the watch renews it. */
  public Drill startWatched(String name, String reason, String watch) {
    Drill drill =
        journal.change(
            begin(name, reason), current -> new DrillEvent.WatchBegun(current.ref(), watch));
    publish(drill, () -> tokens.grantLease(name, journal.now().plus(Tokens.LEASE)));
    return drill;
  }

  private Drill begin(String name, String reason) {
    journal.requireRightClock();
    Drill drill = checkStart(name);
    drill.requireReason(journal.operator(), reason);
    if (drill.state() != DrillPhase.RUNNING) {
      tokens.createTopic();
      drill =
          journal.change(
              drill,
              current -> {
                requireStartable(current);
                return new DrillEvent.Started(current.ref(), reason);
              });
    }
    return drill;
  }

  private void publish(Drill drill, Runnable publishing) {
    try {
      publishing.run();
    } catch (Refusal refused) {
      // The ledger must not say RUNNING of a drill that services were never told about.
      if (tokens.published(drill.name()).isEmpty()) {
        journal.stop(drill, refused.reason().english());
      }
      throw refused;
    }
  }

  /** Refuses a drill that cannot be stopped. Empty where only a stray token has this name. */
  public Optional<Drill> checkStop(String name) {
    return hasStrayToken(name) ? Optional.empty() : Optional.of(stoppable(name));
  }

  /** The token goes first: traffic must stop even if the ledger cannot be read or written. */
  public Stop stop(String name, String reason) {
    if (hasStrayToken(name)) {
      tokens.withdraw(name);
      return new Stop.Unrecorded(Message.of("drill.stop.unrecorded", name));
    }
    Drill drill = stoppable(name);
    drill.requireReason(journal.operator(), reason);
    tokens.withdraw(name);
    if (drill.state() == DrillPhase.RUNNING) {
      try {
        drill = journal.stop(drill, reason);
      } catch (Refusal | Unreachable unwritable) {
        return new Stop.Unrecorded(
            Message.sentences(
                List.of(Message.of("drill.stop.unrecorded", name), unwritable.reason())));
      }
    }
    tokens.align(name);
    meter.record(drill);
    return new Stop.Recorded(journal.refresh(drill));
  }

  /** The names on live tokens whose drills the ledger does not, or cannot, show as started. */
  public List<String> strayTokens() {
    return tokens.liveAt(journal.now()).stream().filter(this::hasStrayToken).toList();
  }

  /** For work that was cut short, and cannot know how far its start got. */
  public void stopIfRunning(String name, String reason) {
    if (journal.catchUp().require(name).state() == DrillPhase.RUNNING) {
      stop(name, reason);
    }
  }

  private boolean hasStrayToken(String name) {
    boolean started =
        journal
            .catchUpIfKnown()
            .flatMap(drillState -> drillState.open(name))
            .filter(
                drill -> List.of(DrillPhase.RUNNING, DrillPhase.STOPPED).contains(drill.state()))
            .isPresent();
    return !started && tokens.published(name).isPresent();
  }

  private Drill stoppable(String name) {
    Drill drill = journal.catchUp().require(name);
    drill.requireState(Drill.Action.STOPPED, DrillPhase.RUNNING, DrillPhase.STOPPED);
    return drill;
  }

  /** When the drill would expire: later by this much, counted from now if it has expired. */
  public Instant checkExtend(Drill drill, Duration by) {
    Lifetimes.check(by);
    drill.requireNotEnding();
    return Collections.max(List.of(drill.expiresAt(), journal.now())).plus(by);
  }

  public Drill extend(String name, Duration by, String reason) {
    journal.requireRightClock();
    Drill drill =
        journal.change(
            journal.catchUp().require(name),
            current -> {
              Instant end = checkExtend(current, by);
              current.requireReason(journal.operator(), reason);
              return new DrillEvent.Extended(current.ref(), end, reason);
            });
    tokens.align(name);
    return drill;
  }

  /** What an operator should know about the drill's token, time and ACLs. */
  public List<Message> warnings(Drill listed) {
    Drill drill = journal.refresh(listed);
    List<Message> warnings = new ArrayList<>();
    if (drill.isExpired(journal.now()) && !drill.state().isEnding()) {
      warnings.add(
          Message.of(
              drill.state() == DrillPhase.RUNNING
                  ? "drill.warning.expired_running"
                  : "drill.warning.expired",
              drill.expiresAt()));
    }
    if (drill.leased()
        && !drill.isExpired(journal.now())
        && tokens
            .published(drill.name())
            .filter(token -> token.endsAt().isAfter(journal.now()))
            .isEmpty()) {
      warnings.add(Message.of("drill.warning.lease"));
    } else if (drill.isOpen() && !tokens.agreeWith(drill)) {
      warnings.add(Message.of("drill.warning.token"));
    }
    int gone = removedAcls(drill);
    if (gone > 0) {
      warnings.add(Message.of("drill.warning.acls_removed", gone));
    }
    return warnings;
  }

  /** Tools that manage ACLs, such as Strimzi's User Operator, remove those they did not make. */
  private int removedAcls(Drill drill) {
    boolean mirrored =
        List.of(DrillPhase.READY, DrillPhase.RUNNING, DrillPhase.STOPPED).contains(drill.state());
    if (!mirrored || drill.acls().isEmpty()) {
      return 0;
    }
    return reader.acls().value().map(live -> ShadowRights.absent(drill, live).size()).orElse(0);
  }

  private void requireStartable(Drill drill) {
    drill.requireState(
        Drill.Action.STARTED, DrillPhase.READY, DrillPhase.STOPPED, DrillPhase.RUNNING);
    if (drill.isExpired(journal.now())) {
      throw new Refusal("drill.warning.expired", drill.expiresAt());
    }
  }
}
