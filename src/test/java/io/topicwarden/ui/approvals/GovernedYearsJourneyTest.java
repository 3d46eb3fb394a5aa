package io.topicwarden.ui.approvals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.topicwarden.approval.Request;
import io.topicwarden.lifecycle.TopicState;
import io.topicwarden.testing.Consoles;
import io.topicwarden.testing.Slow;
import io.topicwarden.testing.TestCluster;
import io.topicwarden.ui.WindowJourneyTest;
import io.topicwarden.ui.screen.Destination;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.resource.ResourceType;
import org.junit.jupiter.api.Test;

class GovernedYearsJourneyTest extends WindowJourneyTest {

  private void requestAndApprove(String topic) {
    window.type("#reason", "a journey").settle().click("#confirm");
    await().ignoreExceptions().until(() -> consoles.row(topic).request().isPresent());
    Consoles.assertDone(Consoles.approve(b(), consoles.row(topic).request().orElseThrow().id()));
    window.settle().refresh().settle();
  }

  @Test
  void aChangeIsApprovedByTheOwningTeamAndNotByAnother() {
    governed(
        """
        owners: {order: {team: Orders}}
        teams: {Orders: {members: [sre-c]}}
        approvals: {by-owner: [change]}
        """);
    kafka.createTopic(TOPIC);
    window
        .open(a())
        .click(TOPIC)
        .click("#change")
        .type("#partitions", "2")
        .type("#reason", "growth")
        .sees("Orders")
        .settle()
        .click("#confirm")
        .find("Show the request");
    String id = consoles.row(TOPIC).request().orElseThrow().id();

    window
        .open(b())
        .go(Destination.APPROVALS)
        .click("Change " + TOPIC)
        .sees("Orders")
        .screenshot("awaits-owner");
    Consoles.approve(b(), id);
    assertThat(statusOf(id)).isEqualTo(Request.Status.PENDING);
    assertThat(kafka.describe(TOPIC).partitions()).hasSize(1);

    window
        .open(c())
        .go(Destination.APPROVALS)
        .click("Change " + TOPIC)
        .click("#approve")
        .settle()
        .click("#confirm")
        .sees("Applied");
    assertThat(kafka.describe(TOPIC).partitions()).hasSize(2);
  }

  @Test
  void aLimitIsABadgeOnAnOldTopicAndBlocksANewOne() {
    governed("limits: {default: {partitions: {max: 4}}}");
    kafka.createTopic(TOPIC, 6, Map.of());

    window.open(a()).sees("Over limits").click(TOPIC).sees("is 6").screenshot("limit-badge");
    window
        .click("#new-topic")
        .type("#name", NEXT)
        .type("#partitions", "5")
        .type("#reason", "r")
        .sees("would be 5")
        .settle()
        .screenshot("limit-blocker");

    assertThat(window.offers("#confirm")).isFalse();
  }

  @Test
  @Slow
  void aProducerAndTwoGroupsMoveToTheNextVersionAndNeverLoseAccess() {
    governed("");
    window.open(a()).click("#new-topic").type("#name", TOPIC).type("#partitions", "2");
    requestAndApprove(TOPIC);
    kafka.allow("stranger", ResourceType.TOPIC, TOPIC, AclOperation.READ, AclOperation.WRITE);
    kafka.allow("stranger", ResourceType.GROUP, "*", AclOperation.READ);
    try (var producer = kafka.producer("stranger");
        var billing = kafka.consumer("stranger", "billing");
        var mailer = kafka.consumer("stranger", "mailer")) {
      flows(producer, TOPIC, billing, mailer);

      window
          .click(TOPIC)
          .click("#new_version")
          .sees("User:stranger")
          .settle()
          .screenshot("new-version");
      requestAndApprove(NEXT);
      assertThat(kafka.describe(NEXT).partitions()).hasSize(2);
      await().until(() -> aclsOn(NEXT).size() == 2);
      flows(producer, NEXT, billing);
      flows(producer, TOPIC, mailer);
      window.refresh().click(TOPIC).sees("1 of 2 groups moved").settle().screenshot("migration");
      flows(producer, NEXT, billing, mailer);
      window.refresh().sees("2 of 2 groups moved");

      // In a month the broker would have let them expire.
      for (String group : List.of("billing", "mailer")) {
        TestCluster.get(
            kafka
                .admin()
                .deleteConsumerGroupOffsets(
                    group, Set.of(new TopicPartition(TOPIC, 0), new TopicPartition(TOPIC, 1)))
                .all());
      }
      clock.advance(Duration.ofDays(30));
      consoles.advance(TOPIC, TopicState.DEPRECATED);
      consoles.advance(TOPIC, TopicState.RETAINED);
      clock.advance(Duration.ofDays(91));
      window
          .refresh()
          .click(TOPIC)
          .click("#blackout")
          .sees("on purpose")
          .settle()
          .screenshot("blackout");
      requestAndApprove(TOPIC);
      window.click(TOPIC).find("#lift_blackout");
      window
          .click("#next-step")
          .sees("User:stranger")
          .settle()
          .screenshot("delete-dependents")
          .click("#acknowledge-readers");
      requestAndApprove(TOPIC);

      assertThat(kafka.topics()).doesNotContain(TOPIC);
      flows(producer, NEXT, billing, mailer);
    }
  }

  /** A refused send or fetch throws. */
  @SafeVarargs
  private void flows(
      KafkaProducer<String, String> producer,
      String topic,
      KafkaConsumer<String, String>... groups) {
    TestCluster.get(producer.send(new ProducerRecord<>(topic, 0, clock.millis(), "k", "v")));
    for (KafkaConsumer<String, String> group : groups) {
      group.subscribe(List.of(topic));
      await().until(() -> !group.poll(Duration.ofMillis(50)).isEmpty());
      group.commitSync();
    }
  }
}
