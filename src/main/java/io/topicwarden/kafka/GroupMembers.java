package io.topicwarden.kafka;

import static java.util.stream.Collectors.toSet;

import io.topicwarden.cluster.Group;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.apache.kafka.clients.admin.ConsumerGroupDescription;
import org.apache.kafka.clients.admin.MemberDescription;
import org.apache.kafka.clients.admin.ShareGroupDescription;
import org.apache.kafka.clients.admin.StreamsGroupDescription;
import org.apache.kafka.common.GroupState;
import org.apache.kafka.common.GroupType;
import org.apache.kafka.common.TopicPartition;

/**
 * Who is in a group and which topics they hold, whatever the group's protocol.
 *
 * @param topicsKnown false while a member of an unsettled group reports no assignment. Committed
 *     offsets cannot stand in, since a subscriber of a quiet topic may have none
 */
record GroupMembers(
    List<Group.Client> clients, Set<String> topics, boolean settled, boolean topicsKnown) {
  static final GroupMembers NONE = new GroupMembers(List.of(), Set.of(), true, true);

  static GroupMembers of(ShareGroupDescription group) {
    return assigned(
        group.groupState(),
        group.members(),
        m -> m.assignment().topicPartitions(),
        m -> client(m.clientId(), m.host()));
  }

  private static <M> GroupMembers assigned(
      GroupState state,
      Collection<M> members,
      Function<M, Set<TopicPartition>> assignment,
      Function<M, Group.Client> client) {
    Set<String> topics =
        members.stream()
            .flatMap(m -> assignment.apply(m).stream())
            .map(TopicPartition::topic)
            .collect(toSet());
    boolean settled = state == GroupState.STABLE;
    boolean allAssigned = members.stream().noneMatch(m -> assignment.apply(m).isEmpty());
    return new GroupMembers(
        members.stream().map(client).toList(), topics, settled, settled || allAssigned);
  }

  /** A classic group shows its old assignments until it has settled, but no new subscription. */
  static GroupMembers of(ConsumerGroupDescription group) {
    GroupMembers seen =
        assigned(
            group.groupState(),
            group.members(),
            GroupMembers::heldOrPromised,
            m -> client(m.clientId(), m.host()));
    boolean hidesTopics =
        group.type() != GroupType.CONSUMER && !seen.settled() && !seen.clients().isEmpty();
    return hidesTopics ? new GroupMembers(seen.clients(), seen.topics(), false, false) : seen;
  }

  private static Set<TopicPartition> heldOrPromised(MemberDescription member) {
    Set<TopicPartition> partitions = new HashSet<>(member.assignment().topicPartitions());
    member.targetAssignment().ifPresent(target -> partitions.addAll(target.topicPartitions()));
    return partitions;
  }

  static GroupMembers of(StreamsGroupDescription group) {
    Set<String> topics =
        group.members().isEmpty()
            ? Set.of()
            : group.subtopologies().stream()
                .flatMap(s -> s.sourceTopics().stream())
                .collect(toSet());
    return new GroupMembers(
        group.members().stream().map(m -> client(m.clientId(), m.clientHost())).toList(),
        topics,
        group.groupState() == GroupState.STABLE,
        group.members().isEmpty() || !topics.isEmpty());
  }

  /** Brokers put a slash before an address. */
  private static Group.Client client(String id, String host) {
    return new Group.Client(id, host.replace("/", ""));
  }
}
