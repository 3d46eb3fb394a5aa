package io.topicwarden.ui.topics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.topicwarden.approval.Request;
import io.topicwarden.cluster.RecordLog;
import io.topicwarden.common.text.Messages;
import io.topicwarden.lifecycle.TopicState;
import io.topicwarden.testing.Clusters;
import io.topicwarden.testing.Consoles;
import io.topicwarden.testing.InMemory;
import io.topicwarden.testing.OnBroker;
import io.topicwarden.testing.Tripwire;
import io.topicwarden.ui.WindowJourneyTest;
import io.topicwarden.ui.screen.Destination;
import io.topicwarden.workspace.Workspace;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The questions that a plan asks, and the ways back, in the window. */
@InMemory
class QuestionsJourneyTest extends WindowJourneyTest {

  @Test
  @OnBroker
  void accessReadersAndLimitsAreAskedAndTheAnswersReachKafka() {
    governed(Clusters.open(), "approvals: {required: 0}");
    topicIn(TOPIC, TopicState.ACTIVE);
    kafka.commit("billing", TOPIC, 1);

    window
        .open(a())
        .click(TOPIC)
        .click("#next-step")
        .type("#reason", "unused")
        .click("#no-successor")
        .settle();
    assertThat(window.offers("#confirm")).isFalse();
    window
        .click("#access-open")
        .settle()
        .screenshot("question-access")
        .click("#confirm")
        .find("Retain…");
    assertThat(aclsOn(TOPIC)).hasSize(2);

    window.settle().click("#next-step").type("#reason", "unused").sees("billing").settle();
    assertThat(window.offers("#confirm")).isFalse();
    window
        .click("#acknowledge-readers")
        .settle()
        .click("#confirm")
        .sees("Its retention period ends");

    clock.advance(Duration.ofDays(30));
    window
        .settle()
        .click("#lift")
        .type("#reason", "outage")
        .click(Messages.text("topics.ask.limits"));
    window.sees("may expire data at once").settle().click("#confirm").sees("Fence lifted");
    assertThat(kafka.config(TOPIC, "retention.ms")).isEqualTo("604800000");
  }

  @Test
  void aDeletionAsksAboutAGroupThatMayStillRead() {
    governed("approvals: {required: 0}\nlifecycle: {retain-for: 1h}");
    topicIn(TOPIC, TopicState.DEPRECATED);
    kafka.commit("billing", TOPIC, 3);
    consoles.advance(TOPIC, TopicState.RETAINED);
    clock.advance(Duration.ofHours(2));

    window.open(a()).click(TOPIC).click("#next-step").type("#reason", "unused").settle();
    window.sees("assigns itself partitions").screenshot("question-assigned");
    assertThat(window.offers("#confirm")).isFalse();
    window.click("#acknowledge-readers").settle().sees("The requester has acknowledged");
  }

  @Test
  void aHoldIsReleasedARequestWithdrawnAndAnInterruptedOneAbandoned() {
    governed("");
    kafka.createTopic(TOPIC);
    String withdrawn = requested(TopicState.DEPRECATED);
    a().holds().place(TOPICS, "a look");

    window
        .open(a())
        .click(TOPIC)
        .click("#release")
        .type("#reason", "looked")
        .click("#confirm")
        .find("#hold");
    assertThat(consoles.row(TOPIC).holds()).isEmpty();
    window
        .go(Destination.APPROVALS)
        .click("Deprecate " + TOPIC)
        .click("#withdraw")
        .type("#reason", "not yet")
        .click("#confirm")
        .sees("No request is open");
    assertThat(statusOf(withdrawn)).isEqualTo(Request.Status.WITHDRAWN);

    String abandoned = requested(TopicState.DEPRECATED);
    Workspace doomed =
        consoles.open("sre-b", options -> options.with(Tripwire.crashAt("before addAcls")));
    assertThatThrownBy(() -> Consoles.approve(doomed, abandoned))
        .isInstanceOf(Tripwire.Crash.class);
    window
        .refresh()
        .click("Deprecate " + TOPIC)
        .click("#abandon")
        .type("#reason", "wrong topic")
        .click("#confirm")
        .sees("No request is open");
    assertThat(statusOf(abandoned)).isEqualTo(Request.Status.WITHDRAWN);
  }

  @Test
  void startingOverTakesTheClustersName() {
    governed("");
    kafka.deleteTopics(List.of(RecordLog.LEDGER));

    window.open(b()).click("Start over…").sees("The earlier history stays lost");
    assertThat(window.offers("#confirm")).isFalse();
    window.type("#confirmation", kafka.bootstrap()).click("#confirm");

    await().until(() -> b().ledger().health().sound());
  }
}
