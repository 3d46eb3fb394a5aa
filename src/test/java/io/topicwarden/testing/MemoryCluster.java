package io.topicwarden.testing;

import static java.util.Objects.requireNonNull;

import io.topicwarden.cluster.Acl;
import io.topicwarden.cluster.ClusterWriter;
import io.topicwarden.cluster.ConfigEdit;
import io.topicwarden.cluster.Connection;
import io.topicwarden.cluster.Group;
import io.topicwarden.cluster.TopicSpec;
import io.topicwarden.kafka.KafkaAcls;
import io.topicwarden.sandbox.broker.ClusterRecipe;
import io.topicwarden.workspace.WorkspaceOptions;
import java.time.Clock;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.Node;
import org.apache.kafka.common.TopicPartitionInfo;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.acl.AclBinding;

/**
 * A one-broker cluster in memory, for tests of rules. {@link Consoles} and {@code Cli} take it as
 * they take a broker, and {@code ClusterContractTest} holds it to the real one.
 *
 * <p>It stores ACLs and reports the rights that they give, but refuses nobody. Nothing expires or
 * is auto-created by itself, and Kafka's own clients cannot reach it. Tests of such things, and of
 * the safety promises, take a broker from {@link Brokers}.
 *
 * <p>A new method of the reader or the writer goes into {@link MemoryReader} or {@link
 * MemoryWriter}, with a step in the contract test. Each call to them holds this object's lock.
 */
public final class MemoryCluster extends TestCluster {
  static final int BROKER = 1;

  /** Only a name: nothing listens there. */
  private static final int PORT = ClusterRecipe.freePorts(1).getFirst();

  enum Authorizer {
    NONE,
    OPEN,
    CLOSED
  }

  final String id = Uuid.randomUuid().toString();
  final Authorizer authorizer;
  final Clock clock;
  final Map<String, MemoryTopic> topics = new TreeMap<>();
  final Map<String, Group> groups = new TreeMap<>();
  final Set<Acl> acls = new LinkedHashSet<>();
  final Map<String, String> brokerSettings =
      new HashMap<>(
          Map.of(
              "auto.create.topics.enable", "true",
              "delete.topic.enable", "true",
              "offsets.retention.minutes", "10080",
              "num.partitions", "1",
              "default.replication.factor", "1"));

  private final ClusterWriter writer = locked(ClusterWriter.class, new MemoryWriter(this));

  private MemoryCluster(Authorizer authorizer, Clock clock) {
    super("127.0.0.1:" + PORT, authorizer != Authorizer.NONE);
    this.authorizer = authorizer;
    this.clock = clock;
  }

  /** Like {@link Brokers#plain}. */
  public static MemoryCluster plain() {
    return plain(Clock.systemUTC());
  }

  /** The clock is the broker's, which stamps the ledger and what is produced without a time. */
  public static MemoryCluster plain(Clock clock) {
    return new MemoryCluster(Authorizer.NONE, clock);
  }

  /** Like {@link Brokers#open}. */
  public static MemoryCluster open() {
    return new MemoryCluster(Authorizer.OPEN, Clock.systemUTC());
  }

  /** Like {@link Brokers#closed}. */
  public static MemoryCluster closed() {
    return closed(Clock.systemUTC());
  }

  public static MemoryCluster closed(Clock clock) {
    return new MemoryCluster(Authorizer.CLOSED, clock);
  }

  @Override
  public WorkspaceOptions.Wrappers reachedThrough(WorkspaceOptions.Wrappers wrappers) {
    return Proxies.around(
        WorkspaceOptions.Wrappers.class,
        wrappers,
        "connect",
        (arguments, _) -> new MemoryAccess(this, userOf((Connection) arguments[0])));
  }

  @Override
  public Map<String, Object> clientSettings(String user) {
    throw needsBroker();
  }

  private Optional<String> userOf(Connection connection) {
    String login = connection.settings().getOrDefault("sasl.jaas.config", "");
    return Brokers.USERS.stream()
        .filter(user -> login.contains(Brokers.passwordOf(user)))
        .findFirst();
  }

  <T> T locked(Class<T> type, T target) {
    return Proxies.around(
        type,
        target,
        _ -> true,
        _ ->
            (_, call) -> {
              synchronized (this) {
                return call.proceed();
              }
            });
  }

  @Override
  public void createTopics(Collection<NewTopic> wanted) {
    List<TopicSpec> specs =
        wanted.stream()
            .map(
                topic ->
                    new TopicSpec(
                        topic.name(),
                        topic.numPartitions(),
                        topic.replicationFactor(),
                        topic.configs() == null ? Map.of() : topic.configs()))
            .toList();
    requireNone(writer.create(specs).failed());
  }

  @Override
  public synchronized void deleteTopics(Collection<String> names) {
    requireNone(writer.delete(names.stream().map(name -> topic(name).ref).toList()));
  }

  @Override
  public synchronized Set<String> topics() {
    return Set.copyOf(topics.keySet());
  }

  @Override
  public synchronized TopicDescription describe(String name) {
    MemoryTopic topic = topic(name);
    List<Node> replicas = List.of(new Node(BROKER, "127.0.0.1", PORT));
    return new TopicDescription(
        name,
        false,
        IntStream.range(0, topic.partitions.size())
            .mapToObj(p -> new TopicPartitionInfo(p, replicas.getFirst(), replicas, replicas))
            .toList(),
        Set.of(),
        Uuid.fromString(topic.ref.id()));
  }

  @Override
  public synchronized String config(String topic, String name) {
    return topic(topic).config().effective().get(name);
  }

  @Override
  public void setConfig(String topic, String name, String value) {
    requireNone(writer.editConfigs(Map.of(topic, new ConfigEdit(Map.of(name, value), Set.of()))));
  }

  public synchronized void setBrokerSetting(String name, String value) {
    brokerSettings.put(name, value);
  }

  @Override
  public void produce(String topic, int count) {
    produce(topic, count, clock.instant());
  }

  @Override
  public synchronized void produce(String name, int count, Instant stampedAt) {
    MemoryTopic topic = topic(name);
    for (int i = 0; i < count; i++) {
      topic.append(i % topic.partitions.size(), stampedAt, clock.instant(), "k" + i, "v" + i);
    }
  }

  /** What retention does: drops each partition's records up to the first that is this recent. */
  public synchronized void expireRecords(String topic, Instant before) {
    for (MemoryTopic.Partition partition : topic(topic).partitions) {
      while (!partition.records.isEmpty() && partition.records.getFirst().time().isBefore(before)) {
        partition.records.removeFirst();
        partition.start++;
      }
    }
  }

  @Override
  public synchronized void commit(String group, String topic, long offset) {
    Group before = group(group);
    Map<String, Map<Integer, Long>> offsets = new HashMap<>(before.offsets());
    offsets.put(topic(topic).ref.name(), Map.of(0, offset));
    putGroup(group, before.liveTopics(), offsets);
  }

  /** Gives the group one member on exactly these topics, or none where there is no topic. */
  public synchronized void subscribe(String group, String... topics) {
    putGroup(group, Set.of(topics), group(group).offsets());
  }

  /** What the expiry of its offsets does. */
  public synchronized void deleteGroup(String group) {
    groups.remove(group);
  }

  void putGroup(String id, Set<String> live, Map<String, Map<Integer, Long>> offsets) {
    if (live.isEmpty() && offsets.isEmpty()) {
      groups.remove(id);
    } else {
      groups.put(id, new Group(id, Group.Type.CLASSIC, live.isEmpty() ? 0 : 1, live, offsets));
    }
  }

  private Group group(String id) {
    return groups.getOrDefault(id, new Group(id, Group.Type.CLASSIC, 0, Set.of(), Map.of()));
  }

  @Override
  public void addAcls(Collection<AclBinding> bindings) {
    requireNone(writer.addAcls(bindings.stream().map(KafkaAcls::of).toList()));
  }

  @Override
  public synchronized Set<AclBinding> acls() {
    return acls.stream().map(KafkaAcls::binding).collect(Collectors.toSet());
  }

  private MemoryTopic topic(String name) {
    return requireNonNull(topics.get(name), () -> "No topic " + name);
  }

  private static void requireNone(Map<?, ?> failures) {
    if (!failures.isEmpty()) {
      throw new IllegalStateException(failures.toString());
    }
  }

  @Override
  public void close() {}
}
