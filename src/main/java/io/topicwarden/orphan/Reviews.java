package io.topicwarden.orphan;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import io.topicwarden.change.Fact;
import io.topicwarden.change.Finding;
import io.topicwarden.change.Item;
import io.topicwarden.change.Proposal;
import io.topicwarden.cluster.ClusterSnapshot;
import io.topicwarden.common.text.Message;
import io.topicwarden.common.work.Outcome;
import io.topicwarden.common.work.Progress;
import io.topicwarden.ledger.LedgerView;
import io.topicwarden.ledger.Receipt;
import io.topicwarden.ledger.Subjects;
import io.topicwarden.notify.Notifier;
import io.topicwarden.orphan.review.ReviewEvent;
import io.topicwarden.policy.Policy;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Records the steps of a review with a topic's owner. */
public final class Reviews {
  private final OrphanSources sources;
  private final Notices notices;

  Reviews(OrphanSources sources, Notices notices) {
    this.sources = sources;
    this.notices = notices;
  }

  /** Writes nothing. Applying it gives an outcome for every name, and a mark notifies. */
  public Proposal<List<Outcome>> propose(
      ReviewStep step, Collection<String> names, Progress progress) {
    LedgerView view = sources.governed();
    OrphanList list = sources.list(sources.snapshotOf(names, progress), view);
    List<Item> items = names.stream().distinct().map(name -> itemOf(step, name, list)).toList();

    Proposal.Builder proposal =
        Proposal.of(
                Message.of("orphan.review.title"),
                Message.named("orphan.review.verb", step, Proposal.countReady(items)))
            .items(items)
            .needingReason();
    if (step == ReviewStep.MARK) {
      proposal.note(
          notices.canSend()
              ? Message.of("orphan.review.mark.sends")
              : Message.of("orphan.review.mark.sends_nothing"));
    }
    return proposal.doneBy((reason, running) -> apply(step, items, list, reason, running));
  }

  private static Item itemOf(ReviewStep step, String name, OrphanList list) {
    OrphanRow row = list.row(name).orElse(null);
    if (row == null) {
      return Item.of(name).finding(Finding.blocker("cluster.unlisted"));
    }
    Optional<Message> blocker = step.blocker(row);
    if (blocker.isPresent()) {
      return Item.of(name).finding(Finding.of(Finding.Level.BLOCKER, blocker.get()));
    }
    return Item.of(name)
        .withFacts(
            List.of(
                new Fact(Message.of("change.fact.owner"), OrphanRow.nameOf(row.owner()), true),
                new Fact(Message.of("orphan.column.verdict"), row.verdict().label(), true)))
        .changing(step.effect(row, list.policy()))
        .keeping(Message.of("orphan.review.keeps"));
  }

  /** Checks each topic again. It goes by the ids that were shown, so a recreated one is refused. */
  private List<Outcome> apply(
      ReviewStep step, List<Item> items, OrphanList shown, String reason, Progress progress) {
    LedgerView view = sources.governed();
    // A webhook that is set up wrongly should stop a mark before it is made.
    Optional<Notifier> notifier =
        step == ReviewStep.MARK ? sources.integrations().notifier() : Optional.empty();
    ClusterSnapshot snapshot =
        sources.snapshotOf(items.stream().map(Item::subject).toList(), progress);
    OrphanList list = sources.list(snapshot, view);

    Map<String, Outcome> outcomes = new HashMap<>();
    List<OrphanRow> rows = new ArrayList<>();
    for (Item item : items) {
      Optional<Message> blocker = blockerNow(step, item, shown, list);
      if (blocker.isPresent()) {
        outcomes.put(item.subject(), Outcome.refused(item.subject(), blocker.get()));
      } else {
        rows.add(list.row(item.subject()).orElseThrow());
      }
    }
    progress.stopIfCancelled();
    List<Outcome> recorded = record(step, rows, reason, view);
    recorded.forEach(outcome -> outcomes.put(outcome.subject(), outcome));

    if (notifier.isPresent()) {
      Set<String> marked =
          recorded.stream().filter(Outcome::isDone).map(Outcome::subject).collect(toSet());
      for (Outcome sent : notices.send(notifier.get(), snapshot, marked, progress)) {
        Message story = Message.of("orphan.review.marked_and", sent.message());
        outcomes.put(sent.subject(), new Outcome(sent.subject(), sent.result(), story));
      }
    }
    return items.stream().map(item -> requireNonNull(outcomes.get(item.subject()))).toList();
  }

  private static Optional<Message> blockerNow(
      ReviewStep step, Item item, OrphanList shown, OrphanList now) {
    if (item.blocked()) {
      return Optional.of(item.findings().getFirst().message());
    }
    OrphanRow row = now.row(item.subject()).orElse(null);
    if (row == null || !row.ref().equals(shown.row(item.subject()).orElseThrow().ref())) {
      return Optional.of(Message.of("orphan.review.refused.replaced"));
    }
    return step.blocker(row);
  }

  private List<Outcome> record(
      ReviewStep step, List<OrphanRow> rows, String reason, LedgerView view) {
    Policy policy = sources.policy().apply(view);
    List<Receipt> receipts =
        sources
            .ledger()
            .append(
                rows.stream()
                    .map(
                        row ->
                            view.draft(step.event(row, policy, reason))
                                .reading(Subjects.POLICY)
                                .touching(Subjects.topic(row.name()))
                                .touching(ReviewEvent.subject(row.name())))
                    .toList());
    List<Outcome> outcomes = new ArrayList<>();
    for (int i = 0; i < rows.size(); i++) {
      OrphanRow row = rows.get(i);
      outcomes.add(
          receipts
              .get(i)
              .refusal()
              .map(why -> Outcome.refused(row.name(), why))
              .orElseGet(() -> Outcome.done(row.name(), step.result(row, policy))));
    }
    return outcomes;
  }
}
