package io.topicwarden.doctor;

import io.topicwarden.cluster.Acl;
import io.topicwarden.cluster.ClusterInfo;
import io.topicwarden.cluster.ClusterReader;
import io.topicwarden.cluster.Failure;
import io.topicwarden.cluster.Lookup;
import io.topicwarden.cluster.TopicRef;
import io.topicwarden.cluster.TopicSpec;
import io.topicwarden.kafka.KafkaCluster;
import io.topicwarden.kafka.rights.Permissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Finds out whether we hold a right, without using it. The broker's own word counts first. For a
 * topic that does not exist yet it will only say whether we may describe or create it, so the rest
 * is read from the ACLs, where we may list them.
 */
final class HeldRights {
  enum Held {
    YES,
    NO,
    UNKNOWN
  }

  private static final Set<String> IMPLY_DESCRIBE = Set.of("READ", "WRITE", "DELETE", "ALTER");

  /** Completes a prefix to a name that no topic or group has. */
  static final String SAMPLE = "topicwarden-rights-check";

  private final ClusterReader reader;
  private final Permissions permissions;
  private final ClusterInfo cluster;
  private final Lookup<List<Acl>> acls;
  private final Map<String, Set<String>> onTopics;
  private final Map<Acl, Held> answers = new HashMap<>();

  HeldRights(KafkaCluster kafka, boolean goesByAcls) {
    reader = kafka.reader();
    permissions = new Permissions(kafka);
    cluster = reader.cluster();
    acls = goesByAcls ? reader.acls() : Lookup.unknown(Failure.Cause.UNSUPPORTED);
    onTopics =
        hasNoAuthorizer()
            ? Map.of()
            : permissions.onTopics(reader.topics().stream().map(TopicRef::name).toList());
  }

  Held of(Acl needed) {
    return hasNoAuthorizer() ? Held.YES : answers.computeIfAbsent(needed, this::find);
  }

  private boolean hasNoAuthorizer() {
    return acls.failedWith(Failure.Cause.NO_AUTHORIZER);
  }

  private Held find(Acl needed) {
    return switch (needed.resourceType()) {
      case Acl.TOPIC -> onTopic(needed);
      case Acl.GROUP -> onGroup(needed);
      default ->
          cluster
              .rights()
              .value()
              .map(operations -> held(operations.contains(needed.operation())))
              .orElse(Held.UNKNOWN);
    };
  }

  /** Only the right to describe a group can be tried without using it. */
  private Held onGroup(Acl needed) {
    Optional<Boolean> tried =
        needed.operation().equals("DESCRIBE")
            ? permissions.mayDescribeGroup(SAMPLE)
            : Optional.empty();
    return tried
        .map(HeldRights::held)
        .or(() -> byAcls(needed, nameUnder(needed)))
        .orElse(Held.UNKNOWN);
  }

  private Held onTopic(Acl needed) {
    String name = nameUnder(needed);
    if (needed.operation().equals("CREATE")) {
      Failure blocker =
          reader
              .blockersTo(List.of(new TopicSpec(name, 1, TopicSpec.BROKER_DEFAULT, Map.of())))
              .get(name);
      return blocker == null
          ? Held.YES
          : switch (blocker.cause()) {
            case NOT_PERMITTED -> Held.NO;
            case REJECTED, ALREADY_EXISTS, THROTTLED -> Held.YES;
            default -> Held.UNKNOWN;
          };
    }
    // Kafka's topics and ours start with an underscore, and "every topic" does not mean those.
    List<Boolean> existing =
        onTopics.entrySet().stream()
            .filter(topic -> needed.covers(Acl.TOPIC, topic.getKey()))
            .filter(topic -> !(needed.resource().equals(Acl.ANY) && topic.getKey().startsWith("_")))
            .map(topic -> topic.getValue().contains(needed.operation()))
            .toList();
    if (existing.contains(false)) {
      return Held.NO;
    }
    if (onTopics.containsKey(name)) {
      return Held.YES;
    }
    Held future = onUnseenTopic(needed, name);
    return future == Held.UNKNOWN && !existing.isEmpty() ? Held.YES : future;
  }

  private Held onUnseenTopic(Acl needed, String name) {
    boolean visible = isVisible(name);
    if (needed.operation().equals("DESCRIBE")
        || (!visible && IMPLY_DESCRIBE.contains(needed.operation()))) {
      return held(visible);
    }
    return byAcls(needed, name).orElse(visible ? Held.UNKNOWN : Held.NO);
  }

  /** Empty where we may not list them. */
  private Optional<Held> byAcls(Acl needed, String name) {
    return acls.value()
        .map(
            all ->
                held(
                    allows(all, needed, name, needed.operation())
                        || isUnrestricted(all, needed, name)));
  }

  /**
   * Seeing a topic that no ACL lets us see marks a super user, or a cluster that is open by
   * default.
   */
  private boolean isUnrestricted(List<Acl> all, Acl needed, String name) {
    return !allows(all, Acl.onTopic(name, needed.principal(), "DESCRIBE", true), name, "DESCRIBE")
        && isVisible(name);
  }

  private boolean isVisible(String topic) {
    return reader.layouts(List.of(topic)).values().stream()
        .noneMatch(layout -> layout.failedWith(Failure.Cause.NOT_PERMITTED));
  }

  private static boolean allows(List<Acl> all, Acl needed, String name, String operation) {
    List<Acl> ours =
        all.stream()
            .filter(acl -> acl.covers(needed.resourceType(), name))
            .filter(
                acl ->
                    acl.principal().equals(needed.principal())
                        || acl.principal().equals(Acl.EVERYONE))
            .toList();
    Predicate<Acl> names =
        acl -> acl.operation().equals(operation) || acl.operation().equals("ALL");
    Predicate<Acl> implies =
        acl ->
            switch (operation) {
              case "DESCRIBE" -> IMPLY_DESCRIBE.contains(acl.operation());
              case "DESCRIBE_CONFIGS" -> acl.operation().equals("ALTER_CONFIGS");
              default -> false;
            };
    return ours.stream().filter(acl -> !acl.allow()).noneMatch(names)
        && ours.stream().filter(Acl::allow).anyMatch(names.or(implies));
  }

  private static String nameUnder(Acl needed) {
    if (needed.resource().equals(Acl.ANY)) {
      return SAMPLE;
    }
    return needed.patternType().equals(Acl.PREFIXED)
        ? needed.resource() + SAMPLE
        : needed.resource();
  }

  private static Held held(boolean yes) {
    return yes ? Held.YES : Held.NO;
  }
}
