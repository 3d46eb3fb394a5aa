package io.topicwarden.ledger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.topicwarden.cluster.Failure;
import io.topicwarden.cluster.Lookup;
import io.topicwarden.cluster.RecordLog;
import io.topicwarden.common.text.Message;
import io.topicwarden.common.work.Refusal;
import io.topicwarden.lifecycle.TopicState;
import io.topicwarden.testing.ConsolesTest;
import io.topicwarden.testing.Proxies;
import io.topicwarden.testing.TestCluster;
import io.topicwarden.workspace.TopicRow;
import io.topicwarden.workspace.Workspace;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.acl.AclOperation;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DamagedLedgerTest extends ConsolesTest {
  private static final TopicPartition PARTITION = new TopicPartition(RecordLog.LEDGER, 0);

  @BeforeEach
  void aHistory() {
    governed("");
    topicIn(TOPIC, TopicState.DEPRECATED);
  }

  @Test
  void aRecordWithoutOurMarkerIsSkippedAndReported() {
    append("hello");
    append("{\"type\": \"request.finished\"}");

    assertThat(notices(c())).contains("2 records in the ledger were not written by Topic Warden");
    consoles.advance(TOPIC, TopicState.RETAINED);
    assertThat(stateOf(TOPIC)).isEqualTo(TopicState.RETAINED);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"topicwarden\":2,\"id\":\"x\"}",
        "{\"topicwarden\":1,\"id\":\"x\",\"operator\":\"sre-a\",\"expects\":{},\"advances\":[],\"event\":{}}",
        "{\"topicwarden\":1,\"id\":\"x\",\"event\":{\"type\":\"topic.teleported\"}}",
        "{\"topicwarden\":1,\"id\":\"x\",\"opera"
      })
  void aNewerFormatOrADamagedRecordOfOursMakesItReadOnly(String record) {
    append(record);

    assertUntrusted(a(), "cannot read");
    assertUntrusted(c(), "cannot read");
  }

  @Test
  void aTruncatedLedgerIsNotTakenForAShortHistory() {
    TestCluster.get(
        kafka.admin().deleteRecords(Map.of(PARTITION, RecordsToDelete.beforeOffset(2))).all());

    assertUntrusted(a(), "start of the ledger has been deleted");
    assertUntrusted(c(), "start of the ledger has been deleted");
  }

  @Test
  void aLostLedgerIsLostEvenIfTheUsageTopicCannotBeLookedUp() {
    kafka.deleteTopics(List.of(RecordLog.LEDGER));
    Proxies.Interceptor noAnswerOnUsage =
        (arguments, call) ->
            arguments[0].equals(List.of(RecordLog.USAGE))
                ? Map.of(RecordLog.USAGE, Lookup.unknown(Failure.Cause.TIMED_OUT))
                : call.proceed();
    var failing = Proxies.aroundReader("layouts", noAnswerOnUsage);

    assertThat(
            consoles.open("sre-c", options -> options.with(failing)).ledger().health().condition())
        .isEqualTo(LedgerHealth.Condition.LOST);
  }

  @Test
  void aDeletedOrRecreatedLedgerIsNotTakenForAnEmptyHistory() {
    kafka.deleteTopics(List.of(RecordLog.LEDGER));
    assertUntrusted(c(), "deleted or recreated");
    kafka.createTopic(RecordLog.LEDGER);
    assertUntrusted(a(), "deleted or recreated");
    assertThatThrownBy(() -> c().governance().setUp("", false))
        .hasMessageContaining("deleted or recreated");

    c().governance().setUp("", true);

    assertThat(stateOf(TOPIC)).isEqualTo(TopicState.ACTIVE);
    assertThat(notices(a()))
        .contains("was replaced", "retention.ms=604800000, which can lose history");
  }

  @Test
  void aLedgerThatWeMayNotReadLeavesStatesUnknown() {
    kafka.allow(
        "stranger",
        org.apache.kafka.common.resource.ResourceType.TOPIC,
        "order.*",
        AclOperation.DESCRIBE);

    assertUntrusted(consoles.of("stranger"), "not permitted");
  }

  private void assertUntrusted(Workspace console, String words) {
    TopicRow row = console.inventories().take().row(TOPIC).orElseThrow();
    assertThat(row.state()).isEmpty();
    assertThat(row.next()).isEmpty();
    assertThat(notices(console)).contains(words);
    assertThatThrownBy(() -> console.holds().place(TOPICS, "why"))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(words);
  }

  private static String notices(Workspace console) {
    return Message.sentences(console.inventories().take().notices()).english();
  }

  private void append(String record) {
    try (var producer = kafka.producer("admin")) {
      TestCluster.get(producer.send(new ProducerRecord<>(RecordLog.LEDGER, record)));
    }
  }
}
