package io.topicwarden.kafka;

import io.topicwarden.cluster.Acl;
import org.apache.kafka.common.acl.AccessControlEntry;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.resource.PatternType;
import org.apache.kafka.common.resource.ResourcePattern;
import org.apache.kafka.common.resource.ResourceType;

/** Our ACL values as Kafka's, and back. */
public final class KafkaAcls {
  private KafkaAcls() {}

  public static Acl of(AclBinding binding) {
    return new Acl(
        binding.pattern().resourceType().name(),
        binding.pattern().name(),
        binding.pattern().patternType().name(),
        binding.entry().principal(),
        binding.entry().host(),
        binding.entry().operation().name(),
        binding.entry().permissionType() == AclPermissionType.ALLOW);
  }

  /** Rejects the values, such as ANY and MATCH, that would turn a removal into a sweep. */
  public static AclBinding binding(Acl acl) {
    return new AclBinding(
        new ResourcePattern(
            ResourceType.valueOf(acl.resourceType()),
            acl.resource(),
            PatternType.valueOf(acl.patternType())),
        new AccessControlEntry(
            acl.principal(),
            acl.host(),
            AclOperation.valueOf(acl.operation()),
            acl.allow() ? AclPermissionType.ALLOW : AclPermissionType.DENY));
  }
}
