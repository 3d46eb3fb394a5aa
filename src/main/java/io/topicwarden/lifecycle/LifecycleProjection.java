package io.topicwarden.lifecycle;

import io.topicwarden.approval.Baseline;
import io.topicwarden.approval.Plan;
import io.topicwarden.approval.RequestEvent;
import io.topicwarden.approval.RequestOpening;
import io.topicwarden.cluster.Acl;
import io.topicwarden.cluster.TopicRef;
import io.topicwarden.cluster.apply.Action;
import io.topicwarden.cluster.apply.ConfigChange;
import io.topicwarden.common.text.Message;
import io.topicwarden.ledger.Entry;
import io.topicwarden.ledger.Projection;
import io.topicwarden.lifecycle.TopicChange.Blackout;
import io.topicwarden.lifecycle.TopicChange.BlackoutLift;
import io.topicwarden.lifecycle.TopicChange.Creation;
import io.topicwarden.lifecycle.TopicChange.Deletion;
import io.topicwarden.lifecycle.TopicChange.Deprecation;
import io.topicwarden.lifecycle.TopicChange.FenceLift;
import io.topicwarden.lifecycle.TopicChange.FenceRestore;
import io.topicwarden.lifecycle.TopicChange.OfTopic;
import io.topicwarden.lifecycle.TopicChange.Reconfiguration;
import io.topicwarden.lifecycle.TopicChange.Retention;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Replays the topics' states. It ignores a step that is not the next one, or that comes too early.
 */
public final class LifecycleProjection implements Projection<LifecycleState> {
  private final Map<String, Plan> plans = new HashMap<>();
  private final Map<TopicRef, TopicLife> lives = new HashMap<>();
  private final Map<String, List<TopicRef>> byName = new HashMap<>();
  private final Map<String, List<Acl>> ownAcls = new HashMap<>();

  @Override
  public List<Class<?>> storedTypes() {
    return Projection.recordsOf(TopicChange.class);
  }

  @Override
  public Optional<Message> blocker(Entry entry) {
    Optional<Plan> plan =
        switch (entry.event()) {
          case RequestOpening opened -> Optional.of(opened.plan());
          case RequestEvent.Started _, RequestEvent.Resumed _ ->
              planOf((RequestEvent) entry.event());
          default -> Optional.empty();
        };
    return plan.flatMap(
        one ->
            one.change() instanceof OfTopic change
                ? blocker(change, entry.time())
                : Optional.empty());
  }

  private Optional<Message> blocker(OfTopic change, Instant time) {
    TopicLife life = lifeOf(change.topic());
    if (change instanceof FenceRestore restore
        && (!life.state().retired()
            || (restore.approvedBefore() && life.fence() == TopicLife.Fence.NONE))) {
      return Optional.of(Message.of("lifecycle.fence.notRetired"));
    }
    if (change instanceof Reconfiguration && life.state() != TopicState.ACTIVE) {
      return Optional.of(Message.of("lifecycle.change.retired", life.state().label()));
    }
    if (change instanceof Blackout && life.state() != TopicState.RETAINED) {
      return Optional.of(Message.of("lifecycle.blackout.notRetained"));
    }
    return change
        .target()
        .flatMap(life.state()::refusalOfStep)
        .or(
            () ->
                life.periodEnd()
                    .filter(
                        end ->
                            (change instanceof Deletion || change instanceof Blackout)
                                && time.isBefore(end))
                    .map(end -> Message.of("ledger.tooEarly", end, time)));
  }

  @Override
  public void apply(Entry entry) {
    switch (entry.event()) {
      case RequestOpening opened when opened.plan().change() instanceof TopicChange change -> {
        plans.put(opened.request(), opened.plan());
        if (change instanceof OfTopic one && one.topic().hasId()) {
          put(lifeOf(one.topic()));
        }
      }
      case RequestEvent.Started _, RequestEvent.Resumed _ ->
          planOf((RequestEvent) entry.event()).ifPresent(this::intend);
      case RequestEvent.Finished finished ->
          planOf(finished).ifPresent(plan -> finish(plan, finished, entry.time()));
      default -> {}
    }
  }

  /**
   * What a plan adds is noted with its intent, so that it can be undone if the outcome never comes.
   */
  private void intend(Plan plan) {
    noteAdditions(plan);
    if (plan.change() instanceof Deprecation deprecation) {
      put(
          lifeOf(deprecation.topic())
              .with(deprecation.fenced() ? TopicLife.Fence.PLACED : TopicLife.Fence.NONE));
    } else if (plan.change() instanceof FenceRestore restore) {
      put(lifeOf(restore.topic()).with(TopicLife.Fence.PLACED));
    } else if (plan.change() instanceof BlackoutLift lift && lives.containsKey(lift.topic())) {
      put(lifeOf(lift.topic()).blackedOut(Optional.empty()));
    }
  }

  private void finish(Plan plan, RequestEvent.Finished finished, Instant time) {
    // Again, because a lift may have struck them off while this attempt was still adding them.
    noteAdditions(plan);
    String name = plan.change().topicName();
    List<Acl> removed =
        plan.all(Action.RemoveAcl.class).stream().map(Action.RemoveAcl::acl).toList();
    ownAcls.compute(
        name,
        (_, own) ->
            own == null || removed.containsAll(own)
                ? null
                : own.stream().filter(acl -> !removed.contains(acl)).toList());
    switch ((TopicChange) plan.change()) {
      case Creation _ ->
          finished
              .createdId()
              .map(id -> new TopicRef(name, id))
              .filter(topic -> !lives.containsKey(topic))
              .ifPresent(
                  topic -> put(lifeOf(topic).entering(TopicState.ACTIVE, time, Optional.empty())));
      case Deprecation change ->
          step(
              change,
              life ->
                  life.entering(TopicState.DEPRECATED, time, finished.baseline())
                      .succeededBy(change.successor()));
      case Retention change -> {
        Baseline baseline =
            new Baseline(
                change.written(), finished.baseline().map(Baseline::readers).orElse(Map.of()));
        step(
            change,
            life ->
                life.entering(TopicState.RETAINED, time, Optional.of(baseline))
                    .until(time.plus(change.period())));
      }
      case Deletion change ->
          step(
              change,
              life ->
                  life.entering(TopicState.DELETED, time, Optional.empty())
                      .blackedOut(Optional.empty())
                      .definedBy(change.review().flatMap(Deletion.Review::definition)));
      case Blackout change -> put(lifeOf(change.topic()).blackedOut(Optional.of(time)));
      case FenceLift change -> lifted(change.topic(), changedSettings(plan));
      // The others leave the state as it is.
      case OfTopic _ -> {}
    }
    plans.remove(finished.request());
  }

  /** A late outcome moves nothing if the topic has taken that step by another request. */
  private void step(OfTopic change, UnaryOperator<TopicLife> move) {
    TopicLife life = lifeOf(change.topic());
    if (life.state().next().equals(change.target())) {
      put(move.apply(life));
    }
  }

  private void lifted(TopicRef topic, List<ConfigChange> returned) {
    TopicLife life = lives.get(topic);
    if (life != null) {
      put(
          life.with(life.fence() == TopicLife.Fence.NONE ? life.fence() : TopicLife.Fence.LIFTED)
              .with(without(life.liftedLimits(), returned)));
    }
  }

  private void noteAdditions(Plan plan) {
    for (Action.AddAcl added : plan.all(Action.AddAcl.class)) {
      ownAcls.merge(
          added.topicName(),
          List.of(added.acl()),
          (own, one) -> Stream.concat(own.stream(), one.stream()).distinct().toList());
    }
    if (plan.change() instanceof OfTopic change && change.liftsLimits()) {
      List<ConfigChange> changed = changedSettings(plan);
      TopicLife life = lifeOf(change.topic());
      put(
          life.with(
              Stream.concat(without(life.liftedLimits(), changed).stream(), changed.stream())
                  .toList()));
    }
  }

  private static List<ConfigChange> changedSettings(Plan plan) {
    return plan.all(Action.SetConfigs.class).stream()
        .flatMap(action -> action.changes().stream())
        .toList();
  }

  private static List<ConfigChange> without(List<ConfigChange> limits, List<ConfigChange> others) {
    return limits.stream()
        .filter(limit -> others.stream().noneMatch(other -> other.name().equals(limit.name())))
        .toList();
  }

  private Optional<Plan> planOf(RequestEvent event) {
    return Optional.ofNullable(plans.get(event.request()));
  }

  private TopicLife lifeOf(TopicRef topic) {
    return lives.getOrDefault(topic, TopicLife.withoutHistory(topic));
  }

  private void put(TopicLife life) {
    if (lives.put(life.topic(), life) == null) {
      byName.merge(
          life.topic().name(),
          List.of(life.topic()),
          (earlier, one) -> Stream.concat(earlier.stream(), one.stream()).toList());
    }
  }

  @Override
  public LifecycleState snapshot() {
    return new LifecycleState(new HashMap<>(lives), new HashMap<>(byName), new HashMap<>(ownAcls));
  }
}
