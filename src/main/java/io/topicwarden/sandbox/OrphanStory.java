package io.topicwarden.sandbox;

import io.topicwarden.common.text.Message;
import io.topicwarden.common.work.Progress;
import io.topicwarden.orphan.HistoryImport;
import io.topicwarden.orphan.ReviewStep;
import io.topicwarden.orphan.Reviews;
import io.topicwarden.usage.History;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The last ten days: scans begin, older reads are imported, and three owners are asked. */
final class OrphanStory {
  static final int FIRST_SCAN_DAYS = 10;
  private static final String CONFIRMED = "order.coupon.printed.v1";
  private static final String KEPT = "payment.cheque.cleared.v1";
  private static final String UNANSWERED = "library.catalogcard.printed.v1";

  private final Operators team;

  OrphanStory(Operators team) {
    this.team = team;
  }

  void gatherEvidence(List<SampleTopic> topics) {
    Map<String, History.LastRead> reads = new LinkedHashMap<>();
    for (SampleTopic topic : topics) {
      // Some hours more, so that "91 days" is past a threshold of 90 and "89" stays within it.
      topic
          .lastRead()
          .map(age -> History.LastRead.exactly(Instant.now().minus(age).minus(Duration.ofHours(3))))
          .ifPresent(read -> reads.put(topic.name(), read));
    }
    team.daysAgo(FIRST_SCAN_DAYS);
    scan();
    HistoryImport history = team.a().orphans().history();
    history
        .propose("last-reads.csv", new History(reads), Optional.of(team.a().clock().instant()))
        .apply("", "", Progress.NONE);
  }

  void review() {
    team.daysAgo(5);
    scan();
    record(ReviewStep.MARK, Message.of("sandbox.why.unread"), CONFIRMED, KEPT, UNANSWERED);
    record(ReviewStep.NOTIFIED, Message.of("sandbox.why.told"), CONFIRMED, KEPT, UNANSWERED);
    team.daysAgo(4);
    record(ReviewStep.KEEP, Message.of("sandbox.why.yearly"), KEPT);
    team.daysAgo(3);
    record(ReviewStep.CONFIRM, Message.of("sandbox.why.paper"), CONFIRMED);
  }

  void scan() {
    team.a().orphans().scan(Progress.NONE);
  }

  private void record(ReviewStep step, Message reason, String... topics) {
    Reviews reviews = team.a().orphans().reviews();
    Operators.requireDone(
        reviews
            .propose(step, List.of(topics), Progress.NONE)
            .apply(reason.text(), "", Progress.NONE));
  }
}
