package io.topicwarden.lifecycle;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import io.topicwarden.approval.Assessment;
import io.topicwarden.approval.Assessor;
import io.topicwarden.approval.Change;
import io.topicwarden.approval.Planner;
import io.topicwarden.approval.Request;
import io.topicwarden.change.Finding;
import io.topicwarden.cluster.Acl;
import io.topicwarden.cluster.Failure;
import io.topicwarden.cluster.Lookup;
import io.topicwarden.cluster.TopicLayout;
import io.topicwarden.cluster.TopicRef;
import io.topicwarden.common.text.Message;
import io.topicwarden.common.work.Lazy;
import io.topicwarden.common.work.Refusal;
import io.topicwarden.ledger.Subjects;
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
import io.topicwarden.naming.NamingRules;
import io.topicwarden.naming.TopicKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The checks on a batch of changes, all from one look at the cluster. */
final class StepChecks {
  private final Inspection inspection;
  private final FencePlan fences;

  StepChecks(Inspection inspection, String bootstrap) {
    this.inspection = inspection;
    this.fences = new FencePlan(inspection, bootstrap);
  }

  /** Why the topic cannot take that step at all. */
  Optional<Finding> refusalOfStep(String name, TopicState target) {
    TopicRef topic = inspection.live().get(name);
    if (topic != null) {
      return ungoverned(topic, Assessor.untouchable(name, inspection.policy()))
          .or(
              () ->
                  inspection
                      .lifecycleState()
                      .stateOf(topic)
                      .refusalOfStep(target)
                      .map(StepChecks::blocker));
    }
    Optional<Request> creation =
        inspection
            .approvals()
            .openRequest(Subjects.topic(name), inspection.now())
            .filter(request -> request.change() instanceof Creation);
    if (creation.isPresent()) {
      return Optional.of(
          blocker(
              TopicState.CREATING
                  .refusalOfStep(target)
                  .orElse(Message.of("lifecycle.step.byApproval", creation.get().id()))));
    }
    return Optional.of(
        inspection
            .lifecycleState()
            .latest(name)
            .filter(life -> life.state() == TopicState.DELETED)
            .flatMap(life -> life.state().refusalOfStep(target))
            .map(StepChecks::blocker)
            .orElseGet(() -> notThere(name)));
  }

  /** For a topic that {@link #refusalOfStep} has let through. */
  TopicChange propose(String name, TopicState target, Answers answers, Set<String> batch) {
    TopicRef topic = requireNonNull(inspection.live().get(name));
    return switch (target) {
      case DEPRECATED -> new DeprecationChecks(inspection, fences, batch).propose(topic, answers);
      case RETAINED -> new RetentionChecks(inspection).propose(topic, answers);
      case DELETED -> new DeletionChecks(inspection, fences).propose(topic, answers);
      case CREATING, ACTIVE ->
          throw new IllegalArgumentException("No topic in the cluster steps to " + target);
    };
  }

  FenceLift proposeLift(String name, boolean acceptsExpiry) {
    return new FenceLift(refOf(name), acceptsExpiry);
  }

  Blackout proposeBlackout(String name, Answers answers) {
    return new BlackoutChecks(inspection, fences).propose(refOf(name), answers);
  }

  BlackoutLift proposeBlackoutLift(String name) {
    return new BlackoutLift(refOf(name));
  }

  /** Throws {@code Refusal} where the model cannot be read. */
  Creation proposeLike(String name, String model, Overrides wanted) {
    TopicRef source = inspection.live().get(model);
    Lookup<TopicDefinition> read =
        source == null
            ? Lookup.unknown(Failure.Cause.MISSING)
            : TopicDefinition.read(inspection, source);
    TopicDefinition definition =
        read.value()
            .orElseThrow(
                () ->
                    new Refusal(
                        "lifecycle.like.unread", model, read.failure().orElseThrow().message()));
    return modelled(name, definition, wanted, model, false);
  }

  /** Throws {@code Refusal} unless a topic of that name was deleted and kept its definition. */
  Creation proposeRecreation(String name, Overrides wanted) {
    TopicDefinition definition =
        inspection
            .lifecycleState()
            .latest(name)
            .flatMap(TopicLife::definition)
            .orElseThrow(() -> new Refusal("lifecycle.recreate.undefined"));
    return modelled(name, definition, wanted, name, true);
  }

  private static Creation modelled(
      String name, TopicDefinition definition, Overrides wanted, String model, boolean deleted) {
    List<Acl> acls = definition.acls().stream().map(acl -> acl.movedTo(name)).toList();
    return new Creation(
        definition.specFor(name, wanted), Optional.of(new TopicChange.Model(model, acls, deleted)));
  }

  FenceRestore proposeRestore(String name, Access said) {
    return new FenceChecks(inspection, fences).proposeRestore(refOf(name), said);
  }

  Reconfiguration proposeChange(String name, TopicEdit edit) {
    return new ReconfigurationChecks(inspection).propose(refOf(name), edit);
  }

  List<Assessment> assess(List<Planner.Case> cases) {
    List<Change> changes = cases.stream().map(Planner.Case::change).toList();
    Inspection related =
        inspection.of(changes.stream().flatMap(StepChecks::relatedTo).collect(toSet()));
    Lazy<CreationChecks> creations =
        new Lazy<>(
            () ->
                new CreationChecks(
                    inspection,
                    related,
                    changes.stream()
                        .filter(Creation.class::isInstance)
                        .map(Creation.class::cast)
                        .toList()));
    DeprecationChecks deprecations =
        new DeprecationChecks(
            inspection,
            fences,
            changes.stream()
                .filter(Deprecation.class::isInstance)
                .map(Change::topicName)
                .collect(toSet()));
    List<Assessment> assessments = new ArrayList<>();
    for (Planner.Case one : cases) {
      Worksheet sheet = new Worksheet();
      switch ((TopicChange) one.change()) {
        case Creation change -> creations.get().check(change, one.resumed().isPresent(), sheet);
        // ACLs go by name, so an old lift would take the fence off the name's next topic.
        case TopicChange.Lift change
            when one.resumed().isPresent() && !refOf(change.topicName()).equals(change.topic()) ->
            sheet.add(Finding.blocker("lifecycle.lift.overtaken"));
        case FenceLift change -> new FenceChecks(inspection, fences).check(change, sheet);
        case BlackoutLift change -> new BlackoutChecks(inspection, fences).check(change, sheet);
        case Deletion change when one.resumed().isPresent() && isGone(change.topic()) ->
            sheet.add(Finding.note("lifecycle.delete.alreadyGone"));
        case OfTopic change when blockerTo(change).isPresent() ->
            sheet.add(blockerTo(change).orElseThrow());
        case Deprecation change -> {
          deprecations.check(change, one.resumed(), sheet);
          change
              .successor()
              .map(inspection.live()::get)
              .ifPresent(
                  successor ->
                      Differences.warnOfWhatItLacks(related, change.topic(), successor, sheet));
        }
        case Blackout change ->
            new BlackoutChecks(inspection, fences).check(change, one.resumed(), sheet);
        case Retention change -> new RetentionChecks(inspection).check(change, sheet);
        case Deletion change -> new DeletionChecks(inspection, fences).check(change, sheet);
        case Reconfiguration change ->
            new ReconfigurationChecks(inspection).check(change, one.resumed(), sheet);
        case FenceRestore change ->
            new FenceChecks(inspection, fences).check(change, one.resumed(), sheet);
      }
      assessments.add(sheet.assessing(one.change()));
    }
    return assessments;
  }

  /** The topics that a change is compared with, itself among them. */
  private static Stream<String> relatedTo(Change change) {
    return switch (change) {
      case Creation creation -> creation.model().stream().map(TopicChange.Model::name);
      case Deprecation deprecation ->
          deprecation.successor().stream()
              .flatMap(successor -> Stream.of(successor, deprecation.topicName()));
      default -> Stream.empty();
    };
  }

  private Optional<Finding> blockerTo(OfTopic change) {
    TopicRef live = inspection.live().get(change.topicName());
    if (live == null) {
      return Optional.of(notThere(change.topicName()));
    }
    return live.equals(change.topic())
        ? ungoverned(live, Assessor.untouchable(change, inspection.policy()))
            .or(
                () ->
                    change
                        .target()
                        .flatMap(inspection.lifecycleState().stateOf(live)::refusalOfStep)
                        .map(StepChecks::blocker))
        : Optional.of(Finding.blocker("lifecycle.step.recreated"));
  }

  private Optional<Finding> ungoverned(TopicRef topic, Optional<Finding> untouchable) {
    if (!topic.hasId()) {
      return Optional.of(Finding.blocker("cluster.noTopicIds"));
    }
    boolean shadow =
        new NamingRules(inspection.policy()).classify(topic.name()).kind() == TopicKind.SHADOW;
    return untouchable.or(
        () -> Optional.of(Finding.blocker("lifecycle.step.shadow")).filter(_ -> shadow));
  }

  private boolean isGone(TopicRef topic) {
    Lookup<TopicLayout> layout = inspection.layout(topic.name());
    return !topic.equals(inspection.live().get(topic.name()))
        && layout
            .value()
            .map(live -> !live.ref().equals(topic))
            .orElse(layout.failedWith(Failure.Cause.MISSING));
  }

  private Finding notThere(String name) {
    return Finding.blocker(
        "lifecycle.unknown.topic",
        inspection.layout(name).failure().orElse(Failure.of(Failure.Cause.MISSING)).message());
  }

  private TopicRef refOf(String name) {
    return inspection.live().getOrDefault(name, new TopicRef(name, ""));
  }

  private static Finding blocker(Message why) {
    return Finding.of(Finding.Level.BLOCKER, why);
  }
}
