package io.topicwarden.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import io.topicwarden.cluster.Acl;
import io.topicwarden.cluster.ConfigEdit;
import io.topicwarden.cluster.Connection;
import io.topicwarden.cluster.Failure;
import io.topicwarden.cluster.RecordLog;
import io.topicwarden.common.work.Polling;
import io.topicwarden.common.work.Unreachable;
import io.topicwarden.kafka.KafkaCluster;
import io.topicwarden.kafka.KafkaFutures;
import io.topicwarden.sandbox.demo.TaxCache;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.function.ToIntFunction;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.TopicPartition;

/** What applications, and not operators, did to the cluster: topics, records and group offsets. */
final class SampleData implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(60);
  private static final Duration SPAN_OF_RECORDS = Duration.ofMinutes(40);

  private final KafkaCluster cluster;
  private final KafkaProducer<byte[], byte[]> producer;

  SampleData(Connection superUser) {
    cluster = new KafkaCluster(Operators.impatient(superUser));
    producer = cluster.clients().producer(Map.of("batch.size", "262144", "linger.ms", "20"));
  }

  /** The operators are no super users, so a fence stops their own producers too. */
  void grantRights(List<String> operators) {
    List<Acl> acls = new ArrayList<>();
    for (String operator : operators) {
      acls.add(allow(operator, "ALL", Acl.TOPIC, Acl.ANY, Acl.LITERAL));
      acls.add(allow(operator, "ALL", Acl.GROUP, Acl.ANY, Acl.LITERAL));
      acls.add(allow(operator, "ALL", Acl.CLUSTER, "kafka-cluster", Acl.LITERAL));
    }
    // Rights for a drill to offer on its shadows.
    acls.add(allow("order-service", "READ", Acl.TOPIC, "order.", Acl.PREFIXED));
    acls.add(allow("order-service", "WRITE", Acl.TOPIC, "order.", Acl.PREFIXED));
    acls.add(allow("order-service", "READ", Acl.GROUP, "order-", Acl.PREFIXED));
    acls.add(allow(TaxCache.USER, "READ", Acl.TOPIC, TaxCache.TOPIC, Acl.LITERAL));
    requireNone(cluster.writer().addAcls(acls));
  }

  void create(List<SampleTopic> topics) {
    requireNone(cluster.writer().create(topics.stream().map(SampleTopic::spec).toList()).failed());
  }

  /** Returns how many records, once they are stored. */
  int write(List<SampleTopic> topics) {
    return write(topics, _ -> 0);
  }

  void writeLastRecords(List<SampleTopic> topics) {
    write(topics, topic -> topic.records() - 1);
  }

  private int write(List<SampleTopic> topics, ToIntFunction<SampleTopic> first) {
    awaitLeaders(topics);
    List<Future<RecordMetadata>> sends = new ArrayList<>();
    for (SampleTopic topic : topics) {
      Instant last = Instant.now().minus(topic.lastWrite().orElse(Duration.ZERO));
      for (int i = first.applyAsInt(topic); i < topic.records(); i++) {
        Instant at =
            last.minus(
                SPAN_OF_RECORDS.multipliedBy(topic.records() - i).dividedBy(topic.records()));
        sends.add(producer.send(record(topic, i, at)));
      }
    }
    producer.flush();
    sends.forEach(SampleData::await);
    return sends.size();
  }

  void commitOffsets(List<SampleTopic> topics) {
    Map<String, Map<TopicPartition, OffsetAndMetadata>> byGroup = new HashMap<>();
    for (SampleTopic topic : topics) {
      int partitions = topic.spec().partitions();
      for (int partition = 0; partition < partitions; partition++) {
        int end = Math.ceilDiv(topic.records() - partition, partitions);
        for (Map.Entry<String, Integer> lag : topic.lagByGroup().entrySet()) {
          byGroup
              .computeIfAbsent(lag.getKey(), _ -> new HashMap<>())
              .put(
                  new TopicPartition(topic.name(), partition),
                  new OffsetAndMetadata(end - lag.getValue()));
        }
      }
    }
    byGroup.entrySet().stream()
        .map(
            group ->
                cluster.admin().alterConsumerGroupOffsets(group.getKey(), group.getValue()).all())
        .toList()
        .forEach(SampleData::await);
  }

  /** The past is written, and from here on the broker stamps our logs as on any other cluster. */
  void useBrokerTime() {
    ConfigEdit edit = new ConfigEdit(Map.of("message.timestamp.type", "LogAppendTime"), Set.of());
    requireNone(
        cluster
            .writer()
            .editConfigs(
                Map.of(RecordLog.LEDGER, edit, RecordLog.USAGE, edit, RecordLog.DRILLS, edit)));
  }

  /** A producer that asks too early waits out its back-off for each topic in turn. */
  private void awaitLeaders(List<SampleTopic> topics) {
    Map<TopicPartition, OffsetSpec> partitions =
        topics.stream()
            .collect(toMap(topic -> new TopicPartition(topic.name(), 0), _ -> OffsetSpec.latest()));
    if (!Polling.until(
        PATIENCE,
        () -> KafkaFutures.failure(cluster.admin().listOffsets(partitions).all()).isEmpty())) {
      throw new Unreachable("sandbox.failed", Failure.of(Failure.Cause.TIMED_OUT).message());
    }
  }

  private static ProducerRecord<byte[], byte[]> record(SampleTopic topic, int number, Instant at) {
    String value =
        "{\"id\":"
            + number
            + ",\"type\":\""
            + topic.name()
            + "\",\"at\":\""
            + at
            + "\",\"sample\":true}";
    return new ProducerRecord<>(
        topic.name(),
        number % topic.spec().partitions(),
        at.toEpochMilli(),
        Integer.toString(number).getBytes(UTF_8),
        value.getBytes(UTF_8));
  }

  private static Acl allow(
      String user, String operation, String type, String name, String pattern) {
    return new Acl(type, name, pattern, "User:" + user, Acl.ANY, operation, true);
  }

  private static void await(Future<?> future) {
    KafkaFutures.failure(future).ifPresent(SampleData::fail);
  }

  private static void requireNone(Map<?, Failure> failures) {
    failures.values().stream().findFirst().ifPresent(SampleData::fail);
  }

  private static void fail(Failure failure) {
    throw new Unreachable("sandbox.failed", failure.message());
  }

  @Override
  public void close() {
    producer.close(Duration.ZERO);
    cluster.close();
  }
}
