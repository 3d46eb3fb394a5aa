package io.topicwarden.lifecycle;

import io.topicwarden.approval.Baseline;
import io.topicwarden.cluster.TopicRef;
import io.topicwarden.cluster.apply.ConfigChange;
import io.topicwarden.policy.Policy;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * What the ledger knows of one topic id.
 *
 * @param since when it entered this state; empty for a topic that the console found ACTIVE
 * @param periodEnd when a RETAINED topic may be deleted
 * @param baseline its offsets when it entered this state
 * @param liftedLimits the retention limits that we took off, with their old values
 * @param blackoutSince when the blackout that still holds was put in place
 * @param definition of a DELETED topic, where its deletion kept one
 */
public record TopicLife(
    TopicRef topic,
    TopicState state,
    Optional<Instant> since,
    Optional<String> successor,
    Optional<Instant> periodEnd,
    Optional<Baseline> baseline,
    Fence fence,
    List<ConfigChange> liftedLimits,
    Optional<Instant> blackoutSince,
    Optional<TopicDefinition> definition) {
  /** What was last decided about the fence. */
  public enum Fence {
    NONE,
    PLACED,
    LIFTED
  }

  static TopicLife withoutHistory(TopicRef topic) {
    return new TopicLife(
        topic,
        TopicState.ACTIVE,
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Fence.NONE,
        List.of(),
        Optional.empty(),
        Optional.empty());
  }

  TopicLife entering(TopicState next, Instant at, Optional<Baseline> offsets) {
    return new TopicLife(
        topic,
        next,
        Optional.of(at),
        successor,
        periodEnd,
        offsets,
        fence,
        liftedLimits,
        blackoutSince,
        definition);
  }

  TopicLife succeededBy(Optional<String> name) {
    return edited(copy -> copy.successor = name);
  }

  TopicLife until(Instant end) {
    return edited(copy -> copy.periodEnd = Optional.of(end));
  }

  TopicLife with(Fence decided) {
    return edited(copy -> copy.fence = decided);
  }

  TopicLife with(List<ConfigChange> limits) {
    return edited(copy -> copy.liftedLimits = limits);
  }

  TopicLife blackedOut(Optional<Instant> from) {
    return edited(copy -> copy.blackoutSince = from);
  }

  TopicLife definedBy(Optional<TopicDefinition> kept) {
    return edited(copy -> copy.definition = kept);
  }

  private TopicLife edited(Consumer<Copy> edit) {
    Copy copy = new Copy();
    edit.accept(copy);
    return new TopicLife(
        topic,
        state,
        since,
        copy.successor,
        copy.periodEnd,
        baseline,
        copy.fence,
        copy.liftedLimits,
        copy.blackoutSince,
        copy.definition);
  }

  /** What can change within one state. */
  private final class Copy {
    Optional<String> successor = successor();
    Optional<Instant> periodEnd = periodEnd();
    Fence fence = fence();
    List<ConfigChange> liftedLimits = liftedLimits();
    Optional<Instant> blackoutSince = blackoutSince();
    Optional<TopicDefinition> definition = definition();
  }

  /**
   * When a RETAINED topic's waits are over. Empty while a blackout that the policy demands has not
   * begun.
   */
  public Optional<Instant> deletableFrom(Policy policy) {
    if (state != TopicState.RETAINED) {
      return Optional.empty();
    }
    Optional<Duration> demanded = policy.blackoutFor(topic.name());
    return demanded.isEmpty() || fence == Fence.NONE
        ? periodEnd
        : blackoutSince.map(from -> from.plus(demanded.get()));
  }
}
