package io.topicwarden.lifecycle;

import static java.util.Objects.requireNonNull;

import io.topicwarden.approval.Assessment;
import io.topicwarden.approval.Assessor;
import io.topicwarden.approval.Planner;
import io.topicwarden.change.Finding;
import io.topicwarden.change.Question;
import io.topicwarden.cluster.TopicSpec;
import io.topicwarden.common.text.Message;
import io.topicwarden.ledger.Ledger;
import io.topicwarden.ledger.LedgerView;
import io.topicwarden.lifecycle.TopicChange.Basis;
import io.topicwarden.lifecycle.TopicChange.Creation;
import io.topicwarden.lifecycle.TopicChange.Deprecation;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Plans changes to topics. Nothing here changes anything: show the assessments, ask what they ask,
 * plan again with the answers, and pass them to {@link Requests#submit}.
 */
public final class Lifecycle {
  private final Ledger ledger;
  private final LifecyclePlanner planner;
  private final Assessor assessor;

  public Lifecycle(Ledger ledger, LifecyclePlanner planner, Assessor assessor) {
    this.ledger = ledger;
    this.planner = planner;
    this.assessor = assessor;
  }

  public Assessment planCreation(TopicSpec topic) {
    return planCreations(List.of(topic)).getFirst();
  }

  public List<Assessment> planCreations(Collection<TopicSpec> topics) {
    return assessor.assess(
        topics.stream().distinct().map(Creation::of).toList(), ledger.catchUp().requireSound());
  }

  /** A topic with the partitions, overrides and literal ACLs of an existing one. */
  public Assessment planLike(String name, String model, Overrides wanted) {
    return planModelled(model, checks -> checks.proposeLike(name, model, wanted));
  }

  /** A new, empty topic from the definition that its deletion kept. */
  public Assessment planRecreation(String name, Overrides wanted) {
    return planModelled(name, checks -> checks.proposeRecreation(name, wanted));
  }

  private Assessment planModelled(String model, Function<StepChecks, Creation> propose) {
    LedgerView view = ledger.catchUp().requireSound();
    return assessor
        .assess(List.of(propose.apply(planner.checksOn(Set.of(model), view))), view)
        .getFirst();
  }

  /** One assessment for each topic. A step that is not its next is blocked, with the reason. */
  public List<Assessment> planStep(Collection<String> topics, TopicState target, Answers answers) {
    Set<String> names = new LinkedHashSet<>(topics);
    return planSteps(names, target, (checks, name) -> checks.propose(name, target, answers, names));
  }

  /**
   * As {@link #planStep}, for topics that were picked together and are asked once. Of several, "no
   * successor" is said only of those that would otherwise be blocked for want of one. Somebody is
   * there to look, so dependents must be acknowledged whatever the policy.
   */
  public List<Assessment> planSelection(
      Collection<String> topics, TopicState target, Answers answers) {
    Set<String> names = new LinkedHashSet<>(topics);
    if (names.size() == 1 || !answers.noSuccessor()) {
      return planStep(names, target, answers).stream()
          .map(Lifecycle::insistingOnDependents)
          .toList();
    }
    return planSteps(
            names,
            target,
            (checks, name) ->
                checks.propose(name, target, answers.withSuccessorUnsaid(), names)
                            instanceof Deprecation found
                        && found.basis() != Basis.UNSAID
                    ? found
                    : checks.propose(name, target, answers, names))
        .stream()
        .map(Lifecycle::insistingOnDependents)
        .toList();
  }

  private static Assessment insistingOnDependents(Assessment plan) {
    List<Finding> findings =
        plan.findings().stream()
            .map(
                finding ->
                    finding.code().equals(DependentChecks.UNACKNOWLEDGED)
                        ? Finding.blocker("lifecycle.dependents.acknowledge")
                            .asking(Question.ACKNOWLEDGE_READERS)
                        : finding)
            .toList();
    return new Assessment(
        plan.topic(),
        plan.title(),
        plan.plan(),
        findings,
        plan.notBefore(),
        plan.teams(),
        plan.details());
  }

  private List<Assessment> planSteps(
      Set<String> names, TopicState target, BiFunction<StepChecks, String, TopicChange> propose) {
    LedgerView view = ledger.catchUp().requireSound();
    StepChecks checks = planner.checksOn(names, view);
    Map<String, Assessment> planned = new HashMap<>();
    for (String name : names) {
      checks
          .refusalOfStep(name, target)
          .ifPresent(
              why ->
                  planned.put(
                      name,
                      Assessment.withoutPlan(
                          name,
                          Message.of("lifecycle.title.step", name, target.label()),
                          List.of(why))));
    }
    List<Planner.Case> legal =
        names.stream()
            .filter(name -> !planned.containsKey(name))
            .map(name -> Planner.Case.of(propose.apply(checks, name)))
            .toList();
    assessor
        .complete(checks.assess(legal), view)
        .forEach(assessment -> planned.put(assessment.topic(), assessment));
    return names.stream().map(name -> requireNonNull(planned.get(name))).toList();
  }

  /** The same edit for each topic. One that has it already is blocked, and says so. */
  public List<Assessment> planChange(Collection<String> topics, TopicEdit edit) {
    return planEach(topics, (checks, name) -> checks.proposeChange(name, edit));
  }

  /** With {@code acceptsExpiry}, the retention limits return even where data then expires. */
  public List<Assessment> planLift(Collection<String> topics, boolean acceptsExpiry) {
    return planEach(topics, (checks, name) -> checks.proposeLift(name, acceptsExpiry));
  }

  /**
   * Also mends a fence or limits that were reverted, and fences a topic whose deprecation was
   * advisory.
   */
  public List<Assessment> planRestore(Collection<String> topics, Access access) {
    return planEach(topics, (checks, name) -> checks.proposeRestore(name, access));
  }

  public List<Assessment> planBlackout(Collection<String> topics, Answers answers) {
    return planEach(topics, (checks, name) -> checks.proposeBlackout(name, answers));
  }

  public List<Assessment> planBlackoutLift(Collection<String> topics) {
    return planEach(topics, StepChecks::proposeBlackoutLift);
  }

  private List<Assessment> planEach(
      Collection<String> topics, BiFunction<StepChecks, String, TopicChange> propose) {
    LedgerView view = ledger.catchUp().requireSound();
    Set<String> names = new LinkedHashSet<>(topics);
    StepChecks checks = planner.checksOn(names, view);
    return assessor.complete(
        checks.assess(
            names.stream().map(name -> Planner.Case.of(propose.apply(checks, name))).toList()),
        view);
  }
}
