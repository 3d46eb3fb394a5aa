package io.topicwarden.lifecycle;

import static io.topicwarden.testing.Consoles.answersFor;
import static io.topicwarden.testing.Consoles.approve;
import static io.topicwarden.testing.Consoles.assertAllDone;
import static io.topicwarden.testing.Consoles.assertDone;
import static io.topicwarden.testing.Consoles.assertRefused;
import static io.topicwarden.testing.Consoles.request;
import static io.topicwarden.testing.Consoles.submit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.topicwarden.approval.Assessment;
import io.topicwarden.approval.AuditEntry;
import io.topicwarden.cluster.TopicRef;
import io.topicwarden.cluster.TopicSpec;
import io.topicwarden.cluster.apply.Action;
import io.topicwarden.testing.ConsolesTest;
import io.topicwarden.testing.InMemory;
import io.topicwarden.testing.OnBroker;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@InMemory
class TransitionsTest extends ConsolesTest {
  @Test
  @OnBroker
  void aTopicGoesThroughAllFiveStates() {
    governed("");
    var aclsBefore = kafka.acls();

    String creation =
        request(
            a(),
            List.of(
                a().lifecycle()
                    .planCreation(new TopicSpec(TOPIC, 3, 1, Map.of("retention.ms", "86400000")))));
    assertThat(stateOf(TOPIC)).isEqualTo(TopicState.CREATING);
    assertThat(kafka.topics()).doesNotContain(TOPIC);

    assertDone(approve(b(), creation));
    assertThat(kafka.describe(TOPIC).partitions()).hasSize(3);
    assertThat(stateOf(TOPIC)).isEqualTo(TopicState.ACTIVE);
    kafka.produce(TOPIC, 5);

    consoles.advance(TOPIC, TopicState.DEPRECATED);
    assertThat(stateOf(TOPIC)).isEqualTo(TopicState.DEPRECATED);
    assertThat(consoles.row(TOPIC).flags()).isEmpty();
    assertThat(kafka.config(TOPIC, "retention.ms")).isEqualTo("-1");

    consoles.advance(TOPIC, TopicState.RETAINED);
    assertThat(consoles.row(TOPIC).next().orElseThrow().blocked().orElseThrow().english())
        .contains("period ends");

    clock.advance(Duration.ofDays(91));
    consoles.advance(TOPIC, TopicState.DELETED);
    assertThat(stateOf(TOPIC)).isEqualTo(TopicState.DELETED);
    assertThat(kafka.topics()).doesNotContain(TOPIC);
    assertThat(kafka.acls()).isEqualTo(aclsBefore);
    assertThat(AuditEntry.about(TOPIC, a().ledger())).hasSize(12);
  }

  @Test
  @OnBroker
  void fourOfTheTwentyFivePairsAreLegal() {
    governed("");
    Function<TopicState, String> topicOf =
        state -> "order." + state.name().toLowerCase(Locale.ROOT) + ".paid.v1";
    Stream.of(TopicState.RETAINED, TopicState.DELETED, TopicState.DEPRECATED, TopicState.ACTIVE)
        .forEach(state -> topicIn(topicOf.apply(state), state));
    String creation =
        request(
            a(),
            List.of(
                a().lifecycle()
                    .planCreation(
                        new TopicSpec(topicOf.apply(TopicState.CREATING), 1, 1, Map.of()))));
    List<String> topics = Stream.of(TopicState.values()).map(topicOf).toList();

    List<String> legal = new ArrayList<>();
    Map<String, String> refusals = new HashMap<>();
    for (TopicState to : TopicState.values()) {
      List<Assessment> plans = a().lifecycle().planStep(topics, to, answersFor(topics));
      for (TopicState from : TopicState.values()) {
        Assessment plan = plans.get(topics.indexOf(topicOf.apply(from)));
        if (from.refusalOfStep(to).isPresent()) {
          assertRefused(
              submit(a(), List.of(plan)).getFirst().outcome(),
              from.refusalOfStep(to).get().english());
          refusals.put(from + ">" + to, blockers(plan));
        } else {
          // The step out of CREATING is the approval of the request that is open already.
          assertThat(
                  from == TopicState.CREATING
                      ? b().approvals().check(List.of(creation)).getFirst().blocked()
                      : plan.blocked())
              .isFalse();
          legal.add(from + ">" + to);
        }
      }
    }

    assertThat(legal)
        .containsExactly(
            "CREATING>ACTIVE", "ACTIVE>DEPRECATED", "DEPRECATED>RETAINED", "RETAINED>DELETED");
    assertThat(refusals).hasSize(21);
    assertThat(refusals.get("ACTIVE>DELETED"))
        .contains("cannot skip to Deleted", "next step is Deprecated");
    assertThat(refusals.get("RETAINED>ACTIVE")).contains("never goes back");
  }

  @Test
  void aPlanThatSkipsAStepIsRefusedThoughItLooksUnblocked() {
    governed("approvals: {required: 0}");
    TopicRef topic = kafka.createTopic(TOPIC);
    Assessment madeUp =
        Assessment.of(
            new TopicChange.Deletion(topic, 0, Optional.empty(), Optional.empty()),
            List.of(new Action.DeleteTopic(topic)),
            List.of());

    assertRefused(submit(a(), List.of(madeUp)).getFirst().outcome(), "cannot skip");
    assertThat(kafka.topics()).contains(TOPIC);
  }

  @Test
  @OnBroker
  void protectedSystemAndShadowTopicsTakeNoStep() {
    governed("protected: [payment.*]");
    List<String> topics =
        List.of("payment.card.charged.v1", "connect-offsets", "shadow_ban_events");
    topics.forEach(kafka::createTopic);

    assertThat(a().lifecycle().planStep(topics, TopicState.DEPRECATED, answersFor(topics)))
        .map(ConsolesTest::blockers)
        .satisfiesExactly(
            why -> assertThat(why).contains("protects this topic (payment.*)"),
            why -> assertThat(why).contains("System topics"),
            why -> assertThat(why).contains("shadow topic"));
  }

  @Test
  @OnBroker
  void aTopicToCreateIsCheckedWhenRequestedAndAgainWhenApproved() {
    governed("naming: {exempt: [legacy*]}");
    kafka.createTopic("legacy.a");
    Function<TopicSpec, String> against = spec -> blockers(a().lifecycle().planCreation(spec));

    assertThat(against.apply(new TopicSpec("library.loan.create.v1", 1, 1, Map.of())))
        .contains("Try library.loan.created.v1");
    assertThat(against.apply(new TopicSpec("legacy_a", 1, 1, Map.of())))
        .contains("clashes with legacy.a");
    assertThat(against.apply(new TopicSpec("legacy.a", 1, 1, Map.of()))).contains("exists already");
    assertThat(against.apply(new TopicSpec("shadow_" + TOPIC, 1, 1, Map.of())))
        .contains("Only a business topic");
    assertThat(against.apply(new TopicSpec(TOPIC, 0, 1, Map.of()))).contains("at least 1");
    assertThat(against.apply(new TopicSpec(TOPIC, 1, 3, Map.of())))
        .contains("only 1 broker is live");
    assertThat(against.apply(new TopicSpec(TOPIC, 1, 1, Map.of("retention.ms", "long"))))
        .contains("dry run", "retention.ms");
    assertThat(
            a().lifecycle()
                .planCreations(
                    List.of(
                        new TopicSpec("legacy.b", 1, 1, Map.of()),
                        new TopicSpec("legacy_b", 1, 1, Map.of()))))
        .allMatch(Assessment::blocked);

    String id =
        request(a(), List.of(a().lifecycle().planCreation(new TopicSpec(TOPIC, 4, 1, Map.of()))));
    kafka.createTopic(TOPIC);
    assertRefused(approve(b(), id), "exists already");
    assertThat(stateOf(TOPIC)).isEqualTo(TopicState.ACTIVE);
  }

  @Test
  void aRejectedCreationLeavesTheListAndStaysInTheAudit() {
    governed("");
    String id =
        request(a(), List.of(a().lifecycle().planCreation(new TopicSpec(TOPIC, 1, 1, Map.of()))));

    assertAllDone(b().approvals().reject(List.of(id), "not needed"));

    assertThat(a().inventories().take().row(TOPIC)).isEmpty();
    assertThat(AuditEntry.about(TOPIC, a().ledger()))
        .extracting(AuditEntry::operator, AuditEntry::reason)
        .containsExactly(tuple("sre-a", "a test"), tuple("sre-b", "not needed"));
  }
}
