package io.topicwarden.kafka;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.topicwarden.cluster.Failure;
import io.topicwarden.cluster.Group;
import io.topicwarden.cluster.Groups;
import io.topicwarden.cluster.Lookup;
import io.topicwarden.cluster.RecordLog;
import io.topicwarden.cluster.TopicLayout;
import io.topicwarden.common.text.Message;
import io.topicwarden.common.work.Polling;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.DescribeClusterOptions;
import org.apache.kafka.clients.admin.GroupListing;
import org.apache.kafka.clients.admin.ListConsumerGroupOffsetsSpec;
import org.apache.kafka.clients.admin.ListGroupsResult;
import org.apache.kafka.clients.admin.ListShareGroupOffsetsSpec;
import org.apache.kafka.clients.admin.SharePartitionOffsetInfo;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.GroupState;
import org.apache.kafka.common.GroupType;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.acl.AclOperation;

/** Reads every group of every type in a fixed number of batched calls. Used once. */
final class GroupQuery {
  private static final String OFFSETS_TOPIC = "__consumer_offsets";

  /** As long as a rebalance takes when no member is busy. */
  private static final Duration SETTLING = Duration.ofSeconds(3);

  private final Admin admin;
  private final List<Message> gaps = new ArrayList<>();
  private final Map<Failure, List<String>> unreadable = new LinkedHashMap<>();
  private final Map<String, Future<GroupMembers>> members = new HashMap<>();
  private final Map<String, Future<Map<String, Map<Integer, Long>>>> offsets = new HashMap<>();

  private final Map<String, Future<String>> reports = new HashMap<>();

  GroupQuery(Admin admin) {
    this.admin = admin;
  }

  Groups run() {
    var rights =
        admin.describeCluster(new DescribeClusterOptions().includeAuthorizedOperations(true));
    ListGroupsResult listing = admin.listGroups();
    checkOffsetsTopic();
    Set<AclOperation> held =
        KafkaFutures.lookup(
                rights
                    .authorizedOperations()
                    .thenApply(ops -> ops == null ? Set.<AclOperation>of() : ops))
            .value()
            .orElse(Set.of());
    if (!held.contains(AclOperation.DESCRIBE)) {
      gaps.add(Message.of("kafka.groups.hidden"));
    }
    List<GroupListing> groups = listed(listing);
    askForMembers(groups);
    askForOffsets(groups);
    waitForRebalances(groups);
    List<Group> read = groups.stream().flatMap(group -> collect(group).stream()).toList();
    unreadable.forEach(
        (failure, ids) -> gaps.add(Message.of("kafka.groups.unreadable", ids, failure.message())));
    return new Groups(read, gaps);
  }

  private void waitForRebalances(List<GroupListing> groups) {
    Polling.until(
        SETTLING,
        () -> {
          List<GroupListing> unsettled = withUnknownTopics(groups);
          if (!unsettled.isEmpty()) {
            askForMembers(unsettled);
          }
          return unsettled.isEmpty();
        });
    List<String> left = withUnknownTopics(groups).stream().map(GroupListing::groupId).toList();
    if (!left.isEmpty()) {
      gaps.add(Message.of("kafka.groups.unsettled", left));
    }
  }

  private List<GroupListing> withUnknownTopics(List<GroupListing> groups) {
    return groups.stream()
        .filter(
            group -> {
              Future<GroupMembers> asked = members.get(group.groupId());
              return asked != null
                  && !KafkaFutures.lookup(asked)
                      .map(GroupMembers::topicsKnown)
                      .value()
                      .orElse(true);
            })
        .toList();
  }

  /** Groups on a leaderless partition drop out of the listing with no error. */
  private void checkOffsetsTopic() {
    Lookup<TopicLayout> layout = KafkaTopics.describe(admin, OFFSETS_TOPIC);
    if (layout.value().filter(l -> !l.fullyLed()).isPresent()) {
      gaps.add(Message.of("kafka.groups.leaderless"));
    } else if (!layout.failedWith(Failure.Cause.MISSING)) {
      layout
          .failure()
          .ifPresent(f -> gaps.add(Message.of("kafka.groups.offsetsTopic", f.message())));
    }
  }

  private List<GroupListing> listed(ListGroupsResult listing) {
    KafkaFutures.failure(listing.all())
        .ifPresent(f -> gaps.add(Message.of("kafka.groups.unlisted", f.message())));
    return List.copyOf(KafkaFutures.lookup(listing.valid()).value().orElse(List.of()));
  }

  /** Under another protocol, such as Connect's, only its offsets tell whether a group reads. */
  private static boolean hasKnownProtocol(GroupListing group) {
    return typeOf(group) != Group.Type.CLASSIC
        || group.protocol().isEmpty()
        || group.protocol().equals("consumer");
  }

  private void askForMembers(List<GroupListing> groups) {
    List<GroupListing> peopled =
        groups.stream()
            .filter(g -> !g.groupState().equals(Optional.of(GroupState.EMPTY)))
            .filter(GroupQuery::hasKnownProtocol)
            .toList();
    expect(
        admin
            .describeConsumerGroups(ids(peopled, Group.Type.CLASSIC, Group.Type.CONSUMER))
            .describedGroups(),
        GroupMembers::of);
    expect(
        admin.describeShareGroups(ids(peopled, Group.Type.SHARE)).describedGroups(),
        GroupMembers::of);
    expect(
        admin.describeStreamsGroups(ids(peopled, Group.Type.STREAMS)).describedGroups(),
        GroupMembers::of);
  }

  private <G> void expect(
      Map<String, KafkaFuture<G>> answers, Function<G, GroupMembers> membersOf) {
    answers.forEach((id, answer) -> members.put(id, answer.thenApply(membersOf::apply)));
  }

  private void askForOffsets(List<GroupListing> groups) {
    List<String> committing =
        ids(groups, Group.Type.CLASSIC, Group.Type.CONSUMER, Group.Type.STREAMS);
    var committed =
        admin.listConsumerGroupOffsets(
            committing.stream().collect(toMap(id -> id, _ -> new ListConsumerGroupOffsetsSpec())));
    committing.forEach(
        id ->
            offsets.put(
                id,
                committed
                    .partitionsToOffsetAndMetadata(id)
                    .thenApply(o -> byTopic(o, OffsetAndMetadata::offset))));

    committing.forEach(
        id ->
            reports.put(
                id, committed.partitionsToOffsetAndMetadata(id).thenApply(GroupQuery::reportIn)));
    List<String> sharing = ids(groups, Group.Type.SHARE);
    var shared =
        admin.listShareGroupOffsets(
            sharing.stream().collect(toMap(id -> id, _ -> new ListShareGroupOffsetsSpec())));
    sharing.forEach(
        id ->
            offsets.put(
                id,
                shared
                    .partitionsToOffsetInfo(id)
                    .thenApply(o -> byTopic(o, SharePartitionOffsetInfo::startOffset))));
  }

  private Optional<Group> collect(GroupListing listing) {
    String id = listing.groupId();

    Future<GroupMembers> asked = members.get(id);
    GroupMembers present =
        asked == null ? GroupMembers.NONE : answer(id, asked).orElse(GroupMembers.NONE);
    Map<String, Map<Integer, Long>> committed =
        answer(id, requireNonNull(offsets.get(id))).orElse(Map.of());
    Set<String> live = new HashSet<>(present.topics());
    if (!present.clients().isEmpty() && !present.settled()) {
      live.addAll(committed.keySet());
    }
    return live.isEmpty() && committed.isEmpty() && present.clients().isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Group(
                id,
                typeOf(listing),
                present.clients().size(),
                live,
                committed,
                present.clients(),
                Optional.ofNullable(reports.get(id))
                    .flatMap(report -> KafkaFutures.lookup(report).value())
                    .orElse("")));
  }

  private static String reportIn(Map<TopicPartition, OffsetAndMetadata> offsets) {
    OffsetAndMetadata slot = offsets.get(new TopicPartition(RecordLog.DRILLS, 0));
    return slot == null ? "" : slot.metadata();
  }

  private <T> Optional<T> answer(String id, Future<T> future) {
    Lookup<T> answer = KafkaFutures.lookup(future);
    answer
        .failure()
        .filter(failure -> failure.cause() != Failure.Cause.MISSING)
        .map(
            failure ->
                unreadable.computeIfAbsent(Failure.of(failure.cause()), _ -> new ArrayList<>()))
        .filter(ids -> ids.isEmpty() || !ids.getLast().equals(id))
        .ifPresent(ids -> ids.add(id));
    return answer.value();
  }

  private static <O> Map<String, Map<Integer, Long>> byTopic(
      Map<TopicPartition, O> offsets, ToLongFunction<O> offset) {
    Map<String, Map<Integer, Long>> byTopic = new HashMap<>();
    offsets.forEach(
        (partition, value) -> {
          if (value != null && offset.applyAsLong(value) >= 0) {
            byTopic
                .computeIfAbsent(partition.topic(), _ -> new TreeMap<>())
                .put(partition.partition(), offset.applyAsLong(value));
          }
        });
    return byTopic;
  }

  private static List<String> ids(List<GroupListing> groups, Group.Type... types) {
    Set<Group.Type> wanted = Set.of(types);
    return groups.stream()
        .filter(g -> wanted.contains(typeOf(g)))
        .map(GroupListing::groupId)
        .distinct()
        .toList();
  }

  private static Group.Type typeOf(GroupListing group) {
    return switch (group.type().orElse(GroupType.CLASSIC)) {
      case CONSUMER -> Group.Type.CONSUMER;
      case SHARE -> Group.Type.SHARE;
      case STREAMS -> Group.Type.STREAMS;
      case CLASSIC, UNKNOWN -> Group.Type.CLASSIC;
    };
  }
}
