package io.topicwarden.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.topicwarden.approval.Assessment;
import io.topicwarden.approval.Decision;
import io.topicwarden.approval.Request;
import io.topicwarden.change.Finding;
import io.topicwarden.cluster.TopicRef;
import io.topicwarden.common.text.Message;
import io.topicwarden.common.work.Outcome;
import io.topicwarden.common.work.Progress;
import io.topicwarden.lifecycle.Answers;
import io.topicwarden.lifecycle.TopicFlag;
import io.topicwarden.lifecycle.TopicState;
import io.topicwarden.naming.NameProblem;
import io.topicwarden.naming.TopicKind;
import io.topicwarden.orphan.OrphanList;
import io.topicwarden.orphan.OrphanRow;
import io.topicwarden.orphan.verdict.Verdict;
import io.topicwarden.sandbox.demo.TaxCache;
import io.topicwarden.testing.Consoles;
import io.topicwarden.testing.TestCluster;
import io.topicwarden.workspace.Inventory;
import io.topicwarden.workspace.TopicRow;
import io.topicwarden.workspace.Workspace;
import io.topicwarden.workspace.WorkspaceOptions;
import java.io.IOException;
import java.io.StringReader;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.errors.TopicAuthorizationException;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One sandbox, looked at and used as a newcomer would. */
class SandboxTest {
  private static final List<Integer> STEPS = new ArrayList<>();
  private static Sandbox sandbox;
  private static Workspace console;
  private static Inventory atStart;
  private static OrphanList orphans;

  @BeforeAll
  static void start() {
    sandbox = Sandbox.start((_, done, _) -> STEPS.add(done));
    console = open("sre-a");
    atStart = console.inventories().take();
    orphans = console.orphans().list(atStart.snapshot(), atStart.ledger());
  }

  @AfterAll
  static void closingRemovesTheFolderAndFreesThePort() {
    Path folder = sandbox.clientConfig("sre-a").getParent();
    int port = Integer.parseInt(sandbox.bootstrap().replace("127.0.0.1:", ""));
    console.close();
    sandbox.close();
    sandbox.close();
    assertThat(folder).doesNotExist();
    assertThatThrownBy(() -> new Socket(InetAddress.getLoopbackAddress(), port).close())
        .isInstanceOf(ConnectException.class);
  }

  private static Workspace open(String operator) {
    return Workspace.open(
        sandbox.connection(operator), WorkspaceOptions.standard().withSettings(sandbox::setting));
  }

  @Test
  void holdsAboutSeventyFiveTopicsOfEveryStateKindAndNamingProblem() {
    Collection<TopicRow> rows = atStart.rows().values();
    assertThat(rows).hasSizeBetween(70, 85);
    assertThat(rows).extracting(row -> row.state().orElseThrow()).contains(TopicState.values());
    assertThat(rows).extracting(row -> row.kind().kind()).contains(TopicKind.values());
    assertThat(
            rows.stream()
                .flatMap(row -> row.naming().stream())
                .flatMap(name -> name.problems().stream()))
        .extracting(NameProblem::code)
        .containsAll(
            EnumSet.complementOf(EnumSet.of(NameProblem.Code.LENGTH, NameProblem.Code.PATTERN)));
    assertThat(STEPS).containsExactly(0, 1, 2, 3, 4);
  }

  @Test
  void aBusyTopicsLastWriteIsToday() {
    assertThat(
            orphans
                .row("order.cart.updated.v1")
                .orElseThrow()
                .assessment()
                .lastWrite()
                .orElseThrow())
        .isAfter(Instant.now().minus(Duration.ofHours(1)));
  }

  @Test
  void opensWithNothingAmiss() {
    assertThat(atStart.notices()).isEmpty();
    assertThat(atStart.blocker()).isEmpty();
    assertThat(atStart.rows().values().stream().flatMap(row -> row.flags().stream()))
        .containsOnly(TopicFlag.HELD, TopicFlag.PROTECTED, TopicFlag.CREATED_OUTSIDE);
    assertThat(orphans.overdue()).isEmpty();
    assertThat(orphans.unknowns()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "library.hold.expired.v1, CANDIDATE, 91", "library.fine.waived.v1, IN_USE, 89",
    "member.survey.answered.v1, CANDIDATE, 61", "member.tier.upgraded.v1, IN_USE, 59",
    "order.wishlist.shared.v1, CANDIDATE, 31", "order.gift.wrapped.v1, IN_USE, 29",
    "payment.cheque.cleared.v1, CANDIDATE, 47", "payment.payout.settled.v1, IN_USE, 27",
    "catalog.review.imported.v1, CANDIDATE, 122", "shipping.locker.opened.v1, IN_USE, 75",
    "payment.fraud.flagged.v1, CANDIDATE, 12", "payment.fraud.scored.v1, IN_USE, 0",
    "member.referral.sent.v1, CANDIDATE, 118", "payment.card.charged.v1, EXEMPT, 120",
    "tmp_load_test, SUSPECTED,", "member.badge.earned.v1, WATCHING,"
  })
  void hasOrphansOnBothSidesOfEachThreshold(String topic, Verdict verdict, Long idleDays) {
    OrphanRow row = orphans.row(topic).orElseThrow();
    assertThat(row.verdict()).isEqualTo(verdict);
    assertThat(row.assessment().idle().map(Duration::toDays))
        .isEqualTo(Optional.ofNullable(idleDays));
  }

  @Test
  void theFirstOperatorCanApproveWhatIsPending() {
    List<String> pending =
        console.requests().all().stream()
            .filter(request -> request.awaits("sre-a"))
            .map(Request::id)
            .toList();
    List<Decision> decisions = Consoles.approve(console, pending);
    assertThat(Decision.outcomes(decisions)).hasSize(2).allMatch(Outcome::isDone);
    assertThat(console.reader().topics())
        .extracting(TopicRef::name)
        .contains("member.points.earned.v1");
  }

  @Test
  void theTopicWhosePeriodIsOverCanBeDeletedByTheTwoOperators() {
    String topic = "order.invoice.paid.v1";
    var plans = console.lifecycle().planStep(List.of(topic), TopicState.DELETED, Answers.NONE);
    Decision asked = Consoles.submit(console, plans).getFirst();
    List<String> ids = List.of(asked.request().orElseThrow().id());
    try (Workspace other = open("sre-b")) {
      other.approvals().proposeApproval(ids).apply("", topic, Progress.NONE);
    }
    assertThat(console.reader().topics()).extracting(TopicRef::name).doesNotContain(topic);
  }

  @Test
  void theBrokersCountersShowTheReaderWithNoGroupAndBlockItsTopicsDeletion() {
    Assessment plan =
        console
            .lifecycle()
            .planStep(List.of(TaxCache.TOPIC), TopicState.DELETED, Answers.NONE)
            .getFirst();

    assertThat(Message.sentences(plan.messages(Finding.Level.BLOCKER)).english())
        .contains("no group explains it");
  }

  @Test
  void aConfirmedOrphanIsReadyToBeDeprecated() {
    var plans =
        console
            .lifecycle()
            .planStep(List.of("order.coupon.printed.v1"), TopicState.DEPRECATED, Answers.NONE);
    assertThat(plans.getFirst().blockers()).isEmpty();
  }

  @Test
  void aStoppedDrillOwnsItsShadowsAndCanBeCleanedUp() {
    assertThat(console.drills().cleanup().plan("refund-rehearsal").deletions())
        .extracting(TopicRef::name)
        .containsExactlyInAnyOrder(
            "shadow_order.refund.requested.v1", "shadow_payment.refund.sent.v1");
  }

  @Test
  void ofTheTwoUnownedShadowsOneHasAReader() {
    assertThat(atStart.row("shadow_order.cart.updated.v1").orElseThrow().groups().value())
        .contains(List.of());
    assertThat(atStart.row("shadow_ban_events").orElseThrow().groups().value().orElseThrow())
        .hasSize(1);
  }

  @Test
  void theClientFileLogsInAndTheFenceStopsItsProducer() throws IOException {
    Properties settings = new Properties();
    settings.load(new StringReader(Files.readString(sandbox.clientConfig("sre-b"))));
    settings.put("bootstrap.servers", sandbox.bootstrap());
    try (var producer =
        new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer())) {
      assertThat(TestCluster.get(producer.send(new ProducerRecord<>("order-status", "x"))).offset())
          .isPositive();
      assertThatThrownBy(
              () ->
                  TestCluster.get(
                      producer.send(new ProducerRecord<>("order.invoice.paid.v2", "x"))))
          .isInstanceOf(TopicAuthorizationException.class);
    }
  }
}
