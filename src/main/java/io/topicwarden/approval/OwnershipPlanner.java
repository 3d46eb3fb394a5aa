package io.topicwarden.approval;

import static java.util.stream.Collectors.toSet;

import io.topicwarden.change.Finding;
import io.topicwarden.cluster.ClusterReader;
import io.topicwarden.cluster.TopicRef;
import io.topicwarden.common.text.Message;
import io.topicwarden.common.work.BadInput;
import io.topicwarden.ledger.LedgerView;
import io.topicwarden.naming.NamingRules;
import io.topicwarden.naming.TopicKind;
import io.topicwarden.policy.Assignment;
import io.topicwarden.policy.Owner;
import io.topicwarden.policy.Policy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Checks requests for a topic's owner and for a legacy name. */
public final class OwnershipPlanner implements Planner {
  private static final int LONGEST_TEAM = 100;
  private static final int LONGEST_DESCRIPTION = 500;

  private final ClusterReader reader;

  public OwnershipPlanner(ClusterReader reader) {
    this.reader = reader;
  }

  /** Blank texts count as left out. Throws {@code BadInput} for one that will not do. */
  public static List<OwnershipChange> own(
      List<String> topics, String team, String domain, String description) {
    if (team.isBlank() || team.strip().length() > LONGEST_TEAM) {
      throw new BadInput("approval.own.team", LONGEST_TEAM);
    }
    if (!domain.strip().matches("[a-zA-Z0-9_-]{0,100}")) {
      throw new BadInput("approval.own.domain", domain);
    }
    if (description.length() > LONGEST_DESCRIPTION) {
      throw new BadInput("approval.own.description", LONGEST_DESCRIPTION);
    }
    Optional<String> lowerDomain = given(domain.toLowerCase(Locale.ROOT));
    return topics.stream()
        .<OwnershipChange>map(
            topic -> new OwnershipChange.Own(topic, team.strip(), lowerDomain, given(description)))
        .toList();
  }

  @Override
  public boolean handles(Change change) {
    return change instanceof OwnershipChange;
  }

  @Override
  public List<Assessment> assess(List<Case> cases, LedgerView ledger) {
    Policy policy = ApprovalState.of(ledger).policy();
    NamingRules naming = new NamingRules(policy);
    Set<String> existing = reader.topics().stream().map(TopicRef::name).collect(toSet());
    List<Assessment> assessments = new ArrayList<>();
    for (Case one : cases) {
      OwnershipChange change = (OwnershipChange) one.change();
      String topic = change.topicName();
      Assignment before = policy.assignmentOf(topic);
      List<Finding> findings;
      if (!existing.contains(topic)) {
        findings = List.of(Finding.blocker("cluster.unlisted"));
      } else if (naming.classify(topic).kind() == TopicKind.SHADOW) {
        findings = List.of(Finding.blocker("approval.own.shadow"));
      } else if (change.applyTo(before).equals(before)) {
        findings = List.of(Finding.blocker("approval.own.same"));
      } else {
        findings =
            switch (change) {
              case OwnershipChange.Own own -> effects(own, policy);
              case OwnershipChange.Legacy _ ->
                  List.of(
                      naming.verdict(topic).filter(verdict -> !verdict.valid()).isPresent()
                          ? Finding.note("approval.legacy.accepts")
                          : Finding.blocker("approval.legacy.needless"));
            };
      }
      assessments.add(Assessment.of(change, List.of(), findings));
    }
    return assessments;
  }

  private static List<Finding> effects(OwnershipChange.Own own, Policy before) {
    String topic = own.topicName();
    Policy after = before.with(Map.of(topic, own.applyTo(before.assignmentOf(topic))));
    List<Finding> findings = new ArrayList<>();
    before
        .ownerOf(topic)
        .map(Owner::team)
        .filter(team -> !team.equalsIgnoreCase(own.team()))
        .ifPresent(team -> findings.add(Finding.warning("approval.own.takes", team)));
    own.description().ifPresent(text -> findings.add(Finding.note("approval.own.described", text)));
    if (own.domain().isPresent()) {
      List<String> allowed = before.naming().domains();
      findings.add(
          allowed.isEmpty() || allowed.contains(own.domain().get())
              ? Finding.note("approval.own.inDomain", own.domain().get())
              : Finding.blocker("approval.own.otherDomain", own.domain().get(), allowed));
    }
    findings.addAll(
        moved(
            "approval.own.threshold", before.orphanThreshold(topic), after.orphanThreshold(topic)));
    findings.addAll(moved("approval.own.period", before.retainFor(topic), after.retainFor(topic)));
    return findings;
  }

  private static List<Finding> moved(String key, Duration from, Duration to) {
    if (from.equals(to)) {
      return List.of();
    }
    Finding.Level level = to.compareTo(from) < 0 ? Finding.Level.WARNING : Finding.Level.NOTE;
    return List.of(Finding.of(level, Message.of(key, from, to)));
  }

  private static Optional<String> given(String text) {
    return text.isBlank() ? Optional.empty() : Optional.of(text.strip());
  }
}
