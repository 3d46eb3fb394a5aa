package io.topicwarden.workspace;

import io.topicwarden.cluster.Acl;
import io.topicwarden.cluster.RecordLog;
import io.topicwarden.common.text.Message;
import java.util.List;

/** The least ACLs for each feature. Every feature also needs those of {@link #VIEW}. */
public enum Rights {
  VIEW(
      topic("*", "DESCRIBE"),
      // For when "*" is narrowed: its leaders tell whether the list of groups is whole.
      topic("__consumer_offsets", "DESCRIBE"),
      topic("*", "DESCRIBE_CONFIGS"),
      group("*", "DESCRIBE"),
      cluster("DESCRIBE"),
      topic("_topicwarden_*", "READ")),
  SET_UP(topic("_topicwarden_*", "CREATE"), topic(RecordLog.LEDGER, "WRITE")),
  /** Holds, the policy, rejecting and withdrawing, and steps that change nothing in Kafka. */
  DECIDE(topic(RecordLog.LEDGER, "WRITE")),
  CREATE(topic(RecordLog.LEDGER, "WRITE"), topic("*", "CREATE")),
  /** Configs take ALTER_CONFIGS, and partitions take ALTER. */
  CHANGE(topic(RecordLog.LEDGER, "WRITE"), topic("*", "ALTER_CONFIGS"), topic("*", "ALTER")),
  /** Deprecating, retaining, and lifting and restoring a fence. */
  FENCE(topic(RecordLog.LEDGER, "WRITE"), topic("*", "ALTER_CONFIGS"), cluster("ALTER")),
  DELETE(topic(RecordLog.LEDGER, "WRITE"), topic("*", "DELETE"), cluster("ALTER")),
  ORPHANS(topic(RecordLog.LEDGER, "WRITE"), topic(RecordLog.USAGE, "WRITE")),
  DRILLS(
      topic(RecordLog.LEDGER, "WRITE"),
      topic(RecordLog.DRILLS, "WRITE"),
      topic("shadow_*", "CREATE"),
      topic("shadow_*", "READ"),
      topic("shadow_*", "DELETE")),
  /** Giving the sources' readers and writers the same rights on the shadows. */
  DRILL_ACLS(cluster("ALTER")),
  LEAK_CHECK(topic("*", "READ")),
  WATCH(topic("*", "READ")),
  PROBE(topic("shadow_*", "WRITE")),
  /** Without it, a cleanup leaves the listeners' empty groups to expire. */
  DRILL_GROUPS(group("shadow_*", "DELETE")),
  /** Without them, the policy's offsets retention is used, and the operator is asked more. */
  BROKER_SETTINGS(cluster("DESCRIBE_CONFIGS"));

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<Acl> acls;

  Rights(Acl... acls) {
    this.acls = List.of(acls);
  }

  /** The bindings that grant it to a principal, such as {@code User:sre-a}. */
  public List<Acl> grantedTo(String principal) {
    return acls.stream()
        .map(
            acl ->
                new Acl(
                    acl.resourceType(),
                    acl.resource(),
                    acl.patternType(),
                    principal,
                    acl.host(),
                    acl.operation(),
                    true))
        .toList();
  }

  public Message label() {
    return Message.named("workspace.rights", this);
  }

  private static Acl topic(String pattern, String operation) {
    return on(Acl.TOPIC, pattern, operation);
  }

  private static Acl on(String type, String pattern, String operation) {
    boolean prefixed = pattern.length() > 1 && pattern.endsWith("*");
    return new Acl(
        type,
        prefixed ? pattern.substring(0, pattern.length() - 1) : pattern,
        prefixed ? Acl.PREFIXED : Acl.LITERAL,
        Acl.EVERYONE,
        Acl.ANY,
        operation,
        true);
  }

  private static Acl group(String pattern, String operation) {
    return on(Acl.GROUP, pattern, operation);
  }

  private static Acl cluster(String operation) {
    return new Acl(
        Acl.CLUSTER, "kafka-cluster", Acl.LITERAL, Acl.EVERYONE, Acl.ANY, operation, true);
  }
}
