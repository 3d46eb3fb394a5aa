package io.topicwarden.approval;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import io.topicwarden.change.Confirmation;
import io.topicwarden.change.Finding;
import io.topicwarden.change.Item;
import io.topicwarden.change.Proposal;
import io.topicwarden.cluster.ClusterReader;
import io.topicwarden.cluster.TopicRef;
import io.topicwarden.common.text.Message;
import io.topicwarden.common.work.Outcome;
import io.topicwarden.common.work.Progress;
import io.topicwarden.ledger.Event;
import io.topicwarden.ledger.Ledger;
import io.topicwarden.ledger.Receipt;
import io.topicwarden.ledger.Subjects;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Places and releases holds. Releasing another operator's takes a request. */
public final class Holds {
  private final Ledger ledger;
  private final ClusterReader reader;
  private final Requests requests;
  private final PlanItems items;
  private final Clock clock;

  public Holds(
      Ledger ledger, ClusterReader reader, Requests requests, PlanItems items, Clock clock) {
    this.items = items;
    this.ledger = ledger;
    this.reader = reader;
    this.requests = requests;
    this.clock = clock;
  }

  public Proposal<List<Decision>> proposePlacing(Collection<String> topics) {
    return describe(planPlacing(topics), "change.kind.hold", "change.verb.hold")
        .doneBy((reason, _) -> place(topics, reason), Decision::outcomes);
  }

  public Proposal<List<Decision>> proposeReleasing(Collection<String> topics) {
    return describe(planReleasing(topics), "change.kind.hold_release", "change.verb.hold_release")
        .doneBy((reason, _) -> release(topics, reason), Decision::outcomes);
  }

  private Proposal.Builder describe(List<Assessment> plans, String kind, String verbKey) {
    List<Item> shown = plans.stream().map(plan -> items.of(plan).countedAs(kind)).toList();
    return requests.describe(plans, shown, Message.of(verbKey, Proposal.countReady(shown)));
  }

  public List<Assessment> planPlacing(Collection<String> topics) {
    ApprovalState approvalState = ApprovalState.of(ledger.catchUp().requireSound());
    // A hold on a mistyped name would protect nothing.
    Set<String> known =
        Stream.concat(
                reader.topics().stream().map(TopicRef::name),
                approvalState.openRequests(clock.instant()).stream().map(Request::topic))
            .collect(toSet());
    return topics.stream()
        .distinct()
        .map(
            topic ->
                Assessment.withoutPlan(
                    topic,
                    Message.of("approval.title.hold", topic),
                    List.of(
                        known.contains(topic) && !topic.isEmpty()
                            ? Finding.note("approval.hold.blocks")
                            : Finding.blocker("cluster.unlisted"))))
        .toList();
  }

  public List<Decision> place(Collection<String> topics, String reason) {
    String why = Confirmation.reason(reason);
    return record(
        planPlacing(topics),
        topic -> new GovernanceEvent.HoldPlaced(topic, why),
        Message.of("approval.hold.placed"));
  }

  /** A topic that others hold too comes with the plan that their approver will see. */
  public List<Assessment> planReleasing(Collection<String> topics) {
    ApprovalState approvalState = ApprovalState.of(ledger.catchUp().requireSound());
    List<String> names = topics.stream().distinct().toList();
    Map<String, Assessment> ofOthers =
        requests.assess(othersHolds(names, approvalState)).stream()
            .collect(toMap(Assessment::topic, one -> one));
    List<Assessment> plans = new ArrayList<>();
    for (String topic : names) {
      List<Finding> own =
          approvalState.holdsOn(topic).stream()
              .filter(this::isOwn)
              .map(hold -> Finding.note("approval.hold.releases", hold.describe()))
              .toList();
      Assessment others = ofOthers.get(topic);
      boolean ownAlone = others == null || (others.blocked() && !own.isEmpty());
      plans.add(
          ownAlone
              ? Assessment.withoutPlan(
                  topic,
                  Message.of("approval.title.release", topic),
                  own.isEmpty() ? List.of(Finding.blocker("approval.hold.gone")) : own)
              : requireNonNull(others).and(own));
    }
    return plans;
  }

  /** Releases our own holds at once, and requests the release of the others. */
  public List<Decision> release(Collection<String> topics, String reason) {
    String why = Confirmation.reason(reason);
    List<Assessment> plans = planReleasing(topics);
    ApprovalState approvalState = ApprovalState.of(ledger.latest());
    List<Assessment> own =
        plans.stream()
            .filter(
                one ->
                    one.plan().isEmpty()
                        || approvalState.holdsOn(one.topic()).stream().anyMatch(this::isOwn))
            .toList();
    Map<String, Decision> decisions = new HashMap<>();
    Stream.concat(
            record(
                own,
                topic -> new GovernanceEvent.HoldReleased(topic, why),
                Message.of("approval.hold.released"))
                .stream(),
            requests
                .submit(
                    plans.stream().filter(one -> one.plan().isPresent()).toList(),
                    why,
                    Set.of(),
                    Progress.NONE)
                .stream())
        .forEach(decision -> decisions.put(decision.outcome().subject(), decision));
    return plans.stream().map(one -> requireNonNull(decisions.get(one.subject()))).toList();
  }

  private List<HoldRelease> othersHolds(List<String> topics, ApprovalState approvalState) {
    return topics.stream()
        .map(
            topic ->
                new HoldRelease(
                    topic,
                    approvalState.holdsOn(topic).stream()
                        .filter(hold -> !isOwn(hold))
                        .map(Hold::id)
                        .toList()))
        .filter(release -> !release.holds().isEmpty())
        .toList();
  }

  private boolean isOwn(Hold hold) {
    return hold.author().equals(ledger.operator());
  }

  /** A hold never loses a race: it counts whatever came before it. */
  private List<Decision> record(
      List<Assessment> plans, Function<String, Event> eventOf, Message done) {
    Iterator<Receipt> receipts =
        ledger
            .append(
                plans.stream()
                    .filter(one -> !one.blocked())
                    .map(
                        one ->
                            ledger
                                .latest()
                                .draft(eventOf.apply(one.topic()))
                                .overriding(Subjects.topic(one.topic())))
                    .toList())
            .iterator();
    List<Decision> decisions = new ArrayList<>();
    for (Assessment one : plans) {
      Optional<Message> refusal =
          one.blocked()
              ? Optional.of(Message.sentences(one.blockers()))
              : receipts.next().refusal();
      decisions.add(
          new Decision(
              refusal
                  .map(why -> Outcome.refused(one.subject(), why))
                  .orElse(Outcome.done(one.subject(), done)),
              Optional.empty()));
    }
    return decisions;
  }
}
