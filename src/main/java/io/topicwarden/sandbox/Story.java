package io.topicwarden.sandbox;

import static io.topicwarden.lifecycle.TopicState.DELETED;
import static io.topicwarden.lifecycle.TopicState.DEPRECATED;
import static io.topicwarden.lifecycle.TopicState.RETAINED;

import io.topicwarden.approval.Decision;
import io.topicwarden.cluster.Connection;
import io.topicwarden.cluster.TopicSpec;
import io.topicwarden.common.input.Resources;
import io.topicwarden.common.text.Message;
import io.topicwarden.common.text.Messages;
import io.topicwarden.common.work.Background;
import io.topicwarden.common.work.Progress;
import io.topicwarden.drill.mirror.MirrorOrder;
import io.topicwarden.drill.mirror.Mirroring;
import io.topicwarden.drill.plan.Preview;
import io.topicwarden.lifecycle.Answers;
import io.topicwarden.policy.PolicyEdits;
import io.topicwarden.policy.PolicyYaml;
import io.topicwarden.sandbox.demo.TaxCache;
import io.topicwarden.workspace.DrillWiring;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Half a year at a bookshop with a lending library, played through the real use cases. */
final class Story {
  private static final String NEWSLETTER = "member.newsletter.opened.v1";
  private static final String PAID_V1 = "order.invoice.paid.v1";
  private static final String LOAN_V1 = "library.loan.created.v1";
  private static final String LOAN_V2 = "library.loan.created.v2";
  private static final String GENERATED_V1 = "order.invoice.generated.v1";

  private static final String MADE_OUTSIDE = "tmp_export_final2";

  private final List<SampleTopic> topics = SampleTopic.all();
  private final String policy = Resources.text(Story.class, "policy.yaml");
  private final SampleData data;
  private final Operators team;

  private Story(SampleData data, Operators team) {
    this.data = data;
    this.team = team;
  }

  static void play(SampleData data, Function<String, Connection> connections, StartProgress steps) {
    steps.begin(StartProgress.Phase.TOPICS);
    data.grantRights(Sandbox.OPERATORS);
    try (Operators team = new Operators(connections, steps)) {
      Story story = new Story(data, team);
      Background<?> recentRecords = story.beforeGovernance();
      steps.begin(StartProgress.Phase.HISTORY);
      story.firstRetirements();
      story.newVersions();
      recentRecords.join();
      steps.begin(StartProgress.Phase.USAGE);
      OrphanStory orphans = new OrphanStory(team);
      orphans.gatherEvidence(story.topics);
      orphans.review();
      steps.begin(StartProgress.Phase.REQUESTS);
      story.today();
      team.ago(Duration.ZERO);
      data.create(story.named(MADE_OUTSIDE));
      orphans.scan();
    }
    data.useBrokerTime();
  }

  /** No step of the past looks at a topic that is still written, so those are filled meanwhile. */
  private Background<?> beforeGovernance() {
    List<SampleTopic> existing =
        topics.stream()
            .filter(topic -> !Set.of(LOAN_V2, MADE_OUTSIDE).contains(topic.name()))
            .map(SampleTopic::beforeFirstScan)
            .toList();
    data.create(existing);
    data.write(existing.stream().filter(SampleTopic::quiet).toList());
    return Background.start(
        () -> data.write(existing.stream().filter(topic -> !topic.quiet()).toList()));
  }

  private List<SampleTopic> named(String name) {
    return topics.stream().filter(topic -> topic.name().equals(name)).toList();
  }

  private void firstRetirements() {
    team.daysAgo(185);
    team.a().governance().setUp(policy, false);
    team.daysAgo(180);
    team.advance(
        team.a(),
        DEPRECATED,
        Answers.NONE.withNoSuccessor(),
        Message.of("sandbox.why.newsletter"),
        NEWSLETTER);
    team.advance(
        team.a(),
        DEPRECATED,
        Answers.NONE.withNoSuccessor(),
        Message.of("sandbox.why.rates"),
        TaxCache.TOPIC);
    team.advance(team.b(), DEPRECATED, Answers.NONE, Message.of("sandbox.why.currency"), PAID_V1);
    team.daysAgo(166);
    team.advance(
        team.a(),
        RETAINED,
        Answers.NONE,
        Message.of("sandbox.why.quiet"),
        NEWSLETTER,
        PAID_V1,
        TaxCache.TOPIC);
    team.daysAgo(112);
    team.advance(
        team.b(),
        DEPRECATED,
        Answers.NONE,
        Message.of("sandbox.why.tokens"),
        "payment.card.charged.v1");
    team.daysAgo(71);
    team.advance(team.a(), DELETED, Answers.NONE, Message.of("sandbox.why.over"), NEWSLETTER);
  }

  private void newVersions() {
    team.daysAgo(63);
    team.refuse(
        team.b(),
        team.b()
            .lifecycle()
            .planCreation(new TopicSpec("order.anything.changed.v1", 48, 1, Map.of())),
        Message.of("sandbox.why.catchAll"),
        Message.of("sandbox.why.tooBroad"));
    team.daysAgo(54);
    SampleTopic loans = named(LOAN_V2).getFirst();
    team.agree(
        team.b(),
        List.of(team.b().lifecycle().planCreation(loans.spec())),
        Message.of("sandbox.why.branch"));
    data.write(List.of(loans.beforeFirstScan()));
    team.daysAgo(45);
    team.advance(team.b(), DEPRECATED, Answers.NONE, Message.of("sandbox.why.moved"), LOAN_V1);
    team.daysAgo(31);
    team.advance(team.b(), RETAINED, Answers.NONE, Message.of("sandbox.why.quiet"), LOAN_V1);
    team.daysAgo(20);
    team.advance(
        team.a(),
        DEPRECATED,
        Answers.NONE,
        Message.of("sandbox.why.tax"),
        "order.invoice.paid.v2",
        GENERATED_V1);
    team.daysAgo(16);
    Map<String, Duration> thresholds =
        new HashMap<>(PolicyYaml.parse(policy).orphans().thresholds().entries());
    thresholds.put("payment.fraud", Duration.ofDays(7));
    team.agree(
        team.a(),
        List.of(team.a().governance().planPolicy(PolicyEdits.withThresholds(policy, thresholds))),
        Message.of("sandbox.why.fraud"));
  }

  /** Left stopped: its cleanup is for the newcomer to try, and would make the start wait. */
  private void drill() {
    String name = "refund-rehearsal";
    List<String> sources = List.of("order.refund.requested.v1", "payment.refund.sent.v1");
    DrillWiring drills = team.a().drills();
    team.ago(Duration.ofMinutes(165));
    Preview preview =
        drills.previews().preview(null, sources, drills.previews().defaults(), Progress.NONE);
    Operators.requireDone(
        drills
            .mirroring()
            .mirror(MirrorOrder.of(name, preview), Mirroring.PATIENCE, Progress.NONE)
            .outcomes());
    drills.running().start(name, "");
    Optional<Duration> end = Optional.of(Duration.ofHours(2));
    data.write(
        preview.shadows().stream()
            .map(shadow -> new SampleTopic(shadow.spec(), 2400, end, Optional.empty(), Map.of()))
            .toList());
    team.ago(end.get());
    drills.running().stop(name, "");
  }

  private void today() {
    team.daysAgo(2);
    Operators.requireDone(
        Decision.outcomes(
            team.b().holds().place(List.of(GENERATED_V1), Messages.text("sandbox.why.audit"))));
    data.writeLastRecords(
        topics.stream()
            .filter(topic -> topic.writtenSinceFirstScan() && !topic.name().equals(MADE_OUTSIDE))
            .toList());
    data.commitOffsets(topics);
    team.ago(Duration.ofHours(5));
    team.request(
        team.b(),
        team.b()
            .lifecycle()
            .planStep(List.of("catalog.price.changed.v2"), DEPRECATED, Answers.NONE),
        Message.of("sandbox.why.prices"));
    drill();
    team.ago(Duration.ofMinutes(50));
    team.request(
        team.b(),
        List.of(
            team.b()
                .lifecycle()
                .planCreation(new TopicSpec("member.points.earned.v1", 3, 1, Map.of()))),
        Message.of("sandbox.why.points"));
  }
}
