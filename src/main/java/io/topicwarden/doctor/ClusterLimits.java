package io.topicwarden.doctor;

import io.topicwarden.change.Finding;
import io.topicwarden.cluster.Acl;
import io.topicwarden.cluster.AclEffect;
import io.topicwarden.cluster.BrokerSettings;
import io.topicwarden.cluster.ClusterInfo;
import io.topicwarden.cluster.ClusterReader;
import io.topicwarden.cluster.ConfigEdit;
import io.topicwarden.cluster.Connection;
import io.topicwarden.cluster.Failure;
import io.topicwarden.cluster.Lookup;
import io.topicwarden.cluster.TopicConfig;
import io.topicwarden.cluster.TopicLayout;
import io.topicwarden.cluster.TopicRef;
import io.topicwarden.cluster.TopicSpec;
import io.topicwarden.common.text.Message;
import io.topicwarden.common.work.Lazy;
import io.topicwarden.drill.plan.ShadowFallbacks;
import io.topicwarden.ledger.SetUpChecks;
import io.topicwarden.workspace.Rights;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What this cluster takes away from each feature, whatever our rights. It only makes dry runs. */
final class ClusterLimits {
  private static final int TOPICS_TRIED = 5;
  private static final Set<Rights> ONLY_READING =
      EnumSet.of(Rights.VIEW, Rights.BROKER_SETTINGS, Rights.LEAK_CHECK);

  private final ClusterReader reader;
  private final Connection connection;
  private final ClusterInfo cluster;
  private final List<TopicRef> topics;
  private final Lookup<List<Acl>> acls;
  private final Lookup<BrokerSettings> settings;
  private final AclEffect effect;
  private final Lazy<List<Message>> hiddenGroups;
  private final Lazy<List<Finding>> setUp;

  ClusterLimits(ClusterReader reader, Connection connection) {
    this.reader = reader;
    this.connection = connection;
    cluster = reader.cluster();
    topics = reader.topics();
    acls = reader.acls();
    settings = reader.brokerSettings();
    effect = new AclEffect(cluster, settings);
    hiddenGroups = new Lazy<>(() -> reader.groups().gaps());
    setUp = new Lazy<>(() -> new SetUpChecks(reader, false).limits());
  }

  /** Whether ACLs decide what we may do, as far as can be seen. */
  boolean goesByAcls() {
    return takesAcls() && effect.otherAuthorizer().isEmpty();
  }

  /** Whether an ACL could give us a right that we lack. */
  boolean takesAcls() {
    return !cluster.iamLogin() && !AclEffect.callsFail(acls);
  }

  List<Message> of(Rights feature) {
    if (!ONLY_READING.contains(feature)) {
      if (connection.readOnly()) {
        return List.of(Message.of("workspace.readOnly", connection.name()));
      }
      if (!topics.stream().allMatch(TopicRef::hasId)) {
        return List.of(Message.of("cluster.noTopicIds"));
      }
      if (feature != Rights.SET_UP
          && setUp.get().stream().anyMatch(one -> one.level() == Finding.Level.BLOCKER)) {
        return List.of(Message.of("doctor.limit.setUp"));
      }
    }
    return switch (feature) {
      case VIEW -> sizes();
      case SET_UP -> setUp.get().stream().map(Finding::message).toList();
      case FENCE ->
          all(
              List.of(
                  fence(), keepingData(), lastWrite("doctor.limit.writes"), hiddenGroups.get()));
      case DELETE -> all(List.of(deletion("lifecycle.delete.disabled"), hiddenGroups.get()));
      case ORPHANS -> all(List.of(lastWrite("doctor.limit.suspects"), hiddenGroups.get()));
      case DRILLS ->
          all(
              List.of(
                  new ShadowFallbacks(reader).limitsFor(HeldRights.SAMPLE),
                  deletion("drill.warning.no_deletion")));
      case DRILL_ACLS -> mirroredAcls();
      case DECIDE, CREATE, CHANGE, LEAK_CHECK, WATCH, PROBE, DRILL_GROUPS, BROKER_SETTINGS ->
          List.of();
    };
  }

  private List<Message> sizes() {
    List<Message> limits = new ArrayList<>();
    reader
        .storage()
        .failure()
        .ifPresent(why -> limits.add(Message.of("doctor.limit.sizes", why.message())));
    if (brokerHas("remote.log.storage.system.enable", "true")) {
      limits.add(Message.of("doctor.limit.tiered"));
    }
    return limits;
  }

  private List<Message> fence() {
    if (cluster.iamLogin()) {
      return List.of(Message.of("doctor.limit.advisory", Message.of("cluster.acls.iam")));
    }
    if (acls.failedWith(Failure.Cause.NO_AUTHORIZER)
        || acls.failedWith(Failure.Cause.UNSUPPORTED)) {
      return List.of(Message.of("doctor.limit.advisory", acls.failure().orElseThrow().message()));
    }
    if (AclEffect.callsFail(acls)) {
      return List.of(callsFail(), Message.of("doctor.limit.onlyAdvisory"));
    }
    return effect.allDoubts();
  }

  private List<Message> mirroredAcls() {
    if (cluster.iamLogin()) {
      return List.of(Message.of("drill.warning.iam"));
    }
    if (acls.failedWith(Failure.Cause.NO_AUTHORIZER)) {
      return List.of();
    }
    return acls.failure()
        .map(why -> List.of(Message.of("drill.warning.acls_unreadable", why.message())))
        .orElseGet(effect::allDoubts);
  }

  private Message callsFail() {
    return Message.of("cluster.acls.callsFail", acls.failure().orElseThrow().message());
  }

  /** Tries unlimited retention on a few topics, or on a new one where there is none yet. */
  private List<Message> keepingData() {
    Map<String, String> unlimited = Map.of(TopicConfig.RETENTION_MS, TopicConfig.UNLIMITED);
    Map<String, ConfigEdit> edits = new HashMap<>();
    topics.stream()
        .map(TopicRef::name)
        .filter(name -> !name.startsWith("_"))
        .limit(TOPICS_TRIED)
        .forEach(name -> edits.put(name, new ConfigEdit(unlimited, Set.of())));
    Collection<Failure> refusals = List.of();
    if (!edits.isEmpty()) {
      refusals = reader.blockersToConfigs(edits).values();
    } else if (refusalsOfSample(Map.of()).isEmpty()) {
      refusals = refusalsOfSample(unlimited);
    }
    return refusals.stream()
        .filter(Failure::isByRule)
        .limit(1)
        .map(why -> Message.of("doctor.limit.retention", why.message()))
        .toList();
  }

  private Collection<Failure> refusalsOfSample(Map<String, String> configs) {
    TopicSpec sample = new TopicSpec(HeldRights.SAMPLE, 1, TopicSpec.BROKER_DEFAULT, configs);
    return reader.blockersTo(List.of(sample)).values();
  }

  private List<Message> lastWrite(String consequence) {
    List<TopicLayout> some =
        reader.layoutsOf(topics.stream().limit(TOPICS_TRIED).toList()).values().stream()
            .flatMap(layout -> layout.value().stream())
            .toList();
    boolean unsupported =
        reader.lastWrites(some).values().stream()
            .anyMatch(answer -> answer.failedWith(Failure.Cause.UNSUPPORTED));
    return unsupported ? List.of(Message.of(consequence)) : List.of();
  }

  private List<Message> deletion(String consequence) {
    return brokerHas("delete.topic.enable", "false") ? List.of(Message.of(consequence)) : List.of();
  }

  private boolean brokerHas(String name, String value) {
    return settings.value().flatMap(broker -> broker.value(name)).filter(value::equals).isPresent();
  }

  private static List<Message> all(List<List<Message>> limits) {
    return limits.stream().flatMap(List::stream).toList();
  }
}
