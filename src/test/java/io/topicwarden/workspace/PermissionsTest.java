package io.topicwarden.workspace;

import static io.topicwarden.testing.Consoles.answersFor;
import static io.topicwarden.testing.Consoles.assertAllDone;
import static io.topicwarden.testing.Consoles.submit;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.awaitility.Awaitility.await;

import io.topicwarden.cluster.Acl;
import io.topicwarden.cluster.TopicSpec;
import io.topicwarden.common.text.Message;
import io.topicwarden.common.work.Outcome;
import io.topicwarden.common.work.Problem;
import io.topicwarden.common.work.Progress;
import io.topicwarden.drill.DrillResult;
import io.topicwarden.drill.DrillRig;
import io.topicwarden.drill.mirror.MirrorOrder;
import io.topicwarden.drill.plan.Previews;
import io.topicwarden.drill.plan.ShadowOptions;
import io.topicwarden.drill.watch.Probe;
import io.topicwarden.drill.watch.WatchTerms;
import io.topicwarden.drill.watch.Watcher;
import io.topicwarden.lifecycle.Access;
import io.topicwarden.lifecycle.TopicEdit;
import io.topicwarden.lifecycle.TopicState;
import io.topicwarden.orphan.OrphanRow;
import io.topicwarden.orphan.ReviewStep;
import io.topicwarden.orphan.Reviews;
import io.topicwarden.orphan.verdict.Verdict;
import io.topicwarden.testing.Brokers;
import io.topicwarden.testing.Consoles;
import io.topicwarden.testing.ConsolesTest;
import io.topicwarden.testing.Slow;
import io.topicwarden.testing.TestCluster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.kafka.common.acl.AccessControlEntryFilter;
import org.apache.kafka.common.acl.AclBindingFilter;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.resource.ResourcePatternFilter;
import org.apache.kafka.common.resource.ResourceType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** On the deny-by-default broker, each feature works with exactly its ACLs, and with none fewer. */
class PermissionsTest extends ConsolesTest {
  private static final String PRINCIPAL = "User:sre-c";

  private int round;

  @ParameterizedTest
  @EnumSource
  @Slow
  void aFeatureWorksWithExactlyItsRightsAndNeedsEachOfThem(Rights feature) {
    Set<Acl> all = new LinkedHashSet<>(Rights.VIEW.grantedTo(PRINCIPAL));
    if (Set.of(Rights.DRILL_ACLS, Rights.WATCH, Rights.PROBE, Rights.DRILL_GROUPS)
        .contains(feature)) {
      all.addAll(Rights.DRILLS.grantedTo(PRINCIPAL));
    }
    all.addAll(feature.grantedTo(PRINCIPAL));

    assertThat(failureWith(all, feature)).isNull();
    for (Acl withheld : feature.grantedTo(PRINCIPAL)) {
      if (withheld.resource().equals("__consumer_offsets")) {
        continue; // "*" covers it. DoctorCommandTest withholds it.
      }
      Throwable failure =
          failureWith(all.stream().filter(acl -> !acl.equals(withheld)).toList(), feature);
      assertThat(failure)
          .as("without %s", withheld)
          .isInstanceOfAny(Problem.class, AssertionError.class);
    }
  }

  @Test
  void theManualListsExactlyTheseRights() throws IOException {
    String manual = Files.readString(Path.of("docs/permissions.md"));
    for (Rights feature : Rights.values()) {
      String acls =
          feature.grantedTo(PRINCIPAL).stream()
              .map(
                  acl ->
                      acl.operation()
                          + " on "
                          + switch (acl.resourceType()) {
                            case Acl.CLUSTER -> "the cluster";
                            case Acl.GROUP -> "group `" + patternOf(acl) + "`";
                            default -> "`" + patternOf(acl) + "`";
                          })
              .collect(joining(", "));
      assertThat(manual).contains("| " + feature.label().english() + " | " + acls + " |");
    }
  }

  @Test
  void aLoginWithNoRightsIsToldSoInPlainWords() {
    kafka = Brokers.closed();
    kafka.allowEverything("sre-a", "sre-b");
    consoles = new Consoles(kafka, clock);
    consoles.setUp("");
    String topic = "order.invoice.paid.v1";
    topicIn(topic, TopicState.ACTIVE);
    grantOnly(
        Stream.of(Rights.VIEW, Rights.DECIDE)
            .flatMap(rights -> rights.grantedTo(PRINCIPAL).stream())
            .filter(acl -> acl.resource().startsWith("_topicwarden_"))
            .toList());

    try (Workspace console = consoles.open("sre-c", same -> same)) {
      assertThat(console.reader().acls().failure().orElseThrow().message().english())
          .isEqualTo("not permitted (It needs DESCRIBE permission.)");
      Consoles.assertRefused(
          console.holds().place(List.of(topic), "why").getFirst().outcome(), "you may not see it");
    }
  }

  private Throwable failureWith(Collection<Acl> acls, Rights feature) {
    if (consoles == null || feature == Rights.SET_UP) {
      closeConsoles();
      kafka = Brokers.closed();
      kafka.allowEverything("sre-a", "sre-b");
      consoles = new Consoles(kafka, clock);
      if (feature != Rights.SET_UP) {
        consoles.setUp("approvals: {required: 0}");
      }
    }
    grantOnly(acls);
    Consumer<Workspace> job = arrange(feature, List.of("order.invoice.paid.v" + ++round));
    try (Workspace console = consoles.open("sre-c", same -> same)) {
      return catchThrowable(() -> job.accept(console));
    }
  }

  private Consumer<Workspace> arrange(Rights feature, List<String> topics) {
    String topic = topics.getFirst();
    if (feature != Rights.CREATE) {
      topicIn(topic, feature == Rights.DELETE ? TopicState.RETAINED : TopicState.ACTIVE);
      clock.advance(
          Duration.ofDays(feature == Rights.DELETE || feature == Rights.ORPHANS ? 91 : 0));
    }
    return switch (feature) {
      case VIEW -> {
        kafka.commit("billing", topic, 1);
        yield console -> view(console, topic);
      }
      case SET_UP -> console -> console.governance().setUp("", false);
      case DECIDE -> console -> assertAllDone(console.holds().place(topics, "why"));
      case CREATE ->
          console ->
              assertAllDone(
                  submit(
                      console,
                      List.of(
                          console.lifecycle().planCreation(new TopicSpec(topic, 1, 1, Map.of())))));
      case CHANGE -> {
        TopicEdit edit = TopicEdit.of(Optional.of(2), Map.of("segment.ms", "86400000"), List.of());
        yield console ->
            assertAllDone(submit(console, console.lifecycle().planChange(topics, edit)));
      }
      case FENCE ->
          console -> {
            step(console, topics, TopicState.DEPRECATED);
            assertThat(aclsOn(topic)).hasSize(1);
            assertAllDone(submit(console, console.lifecycle().planLift(topics, true)));
            assertAllDone(submit(console, console.lifecycle().planRestore(topics, Access.UNSAID)));
            step(console, topics, TopicState.RETAINED);
          };
      case DELETE -> console -> step(console, topics, TopicState.DELETED);
      case ORPHANS ->
          console -> {
            console.orphans().scan(Progress.NONE);
            Reviews reviews = console.orphans().reviews();
            assertThat(
                    reviews
                        .propose(ReviewStep.MARK, topics, Progress.NONE)
                        .apply("unused", "", Progress.NONE))
                .isNotEmpty()
                .allMatch(Outcome::isDone);
          };
      case DRILLS -> console -> drill(console, topics, false);
      case DRILL_ACLS -> {
        kafka.allow("writer", ResourceType.TOPIC, topic, AclOperation.WRITE);
        yield console -> drill(console, topics, true);
      }
      case LEAK_CHECK -> {
        DrillRig.mirror(a(), "drill" + round, topics);
        kafka.produce(topic, 1);
        yield console ->
            assertThat(
                    console
                        .drills()
                        .leakChecks()
                        .check("drill" + round, 10, "", Progress.NONE)
                        .outcomes())
                .isNotEmpty()
                .allMatch(Outcome::isDone);
      }
      case WATCH -> {
        DrillRig.mirror(a(), "drill" + round, topics);
        yield console -> watch(console, topic);
      }
      case PROBE -> {
        DrillRig.mirror(a(), "drill" + round, topics);
        yield console -> probe(console, topic);
      }
      case DRILL_GROUPS -> {
        DrillRig.mirror(a(), "drill" + round, topics);
        kafka.commit("shadow_billing" + round, "shadow_" + topic, 0);
        yield console -> {
          assertThat(DrillRig.cleanUp(console, "drill" + round).problems()).isEmpty();
          assertThat(TestCluster.get(kafka.admin().listGroups().all()))
              .noneMatch(group -> group.groupId().equals("shadow_billing" + round));
        };
      }
      case BROKER_SETTINGS ->
          console -> assertThat(console.reader().brokerSettings().value()).isPresent();
    };
  }

  /** Cancels as soon as the source has a record to search. */
  private void watch(Workspace console, String topic) {
    Progress oneRecord =
        new Progress() {
          @Override
          public void report(Message step, int done, int total) {}

          @Override
          public boolean cancelled() {
            kafka.produce(topic, 1);
            return true;
          }
        };
    WatchTerms terms = WatchTerms.parse("", "", Optional.empty(), "test-", clock.instant());
    Watcher.Ended ended =
        console
            .drills()
            .guardedProposals()
            .watch("drill" + round, terms, true)
            .apply("why", "", oneRecord);
    assertThat(ended.problems()).isEmpty();
    assertThat(ended.drill().watched().getLast().read()).isEqualTo(1);
  }

  private void probe(Workspace console, String topic) {
    Probe.Order order = new Probe.Order(topic, "", "test-1", "test-");
    Probe.Result result =
        console
            .drills()
            .guardedProposals()
            .probe("drill" + round, order, true)
            .apply("why", "", Progress.NONE);
    assertThat(result.hops()).extracting(Probe.Hop::topic).containsExactly("shadow_" + topic);
  }

  private static void view(Workspace console, String topic) {
    Optional<TopicRow> row = console.inventories().take().row(topic);
    assertThat(row.flatMap(TopicRow::state)).isPresent();
    assertThat(row.flatMap(one -> one.sizeBytes().value())).isPresent();
    assertThat(row.flatMap(one -> one.groups().value()).orElse(List.of())).hasSize(1);
    assertThat(console.reader().configs(List.of(topic)).get(topic).value()).isPresent();
    assertThat(console.orphans().list(Progress.NONE).row(topic).map(OrphanRow::verdict))
        .contains(Verdict.IN_USE);
  }

  private static void step(Workspace console, List<String> topics, TopicState to) {
    assertAllDone(submit(console, console.lifecycle().planStep(topics, to, answersFor(topics))));
  }

  private void drill(Workspace console, List<String> topics, boolean withAcls) {
    String name = "drill" + round;
    Previews previews = console.drills().previews();
    ShadowOptions options =
        new ShadowOptions(
            Duration.ofHours(24),
            null,
            withAcls ? ShadowOptions.Acls.MIRROR_ON_CLOSED_CLUSTER : ShadowOptions.Acls.NONE);
    DrillResult mirrored =
        console
            .drills()
            .mirroring()
            .mirror(
                MirrorOrder.of(name, previews.preview(name, topics, options, Progress.NONE)),
                Duration.ofSeconds(20),
                Progress.NONE);
    assertThat(mirrored.problems()).isEmpty();
    assertThat(mirrored.drill().acls().isEmpty()).isNotEqualTo(withAcls);
    console.drills().running().start(name, "");
    console.drills().running().stop(name, "");
    assertThat(DrillRig.cleanUp(console, name).problems()).isEmpty();
  }

  private void grantOnly(Collection<Acl> acls) {
    TestCluster.get(
        kafka
            .admin()
            .deleteAcls(
                List.of(
                    new AclBindingFilter(
                        ResourcePatternFilter.ANY,
                        new AccessControlEntryFilter(
                            PRINCIPAL, null, AclOperation.ANY, AclPermissionType.ANY))))
            .all());
    await()
        .until(
            () ->
                kafka.acls().stream()
                    .noneMatch(binding -> binding.entry().principal().equals(PRINCIPAL)));
    for (Acl acl : acls) {
      kafka.allow(
          "sre-c",
          ResourceType.valueOf(acl.resourceType()),
          patternOf(acl),
          AclOperation.valueOf(acl.operation()));
    }
  }

  private static String patternOf(Acl acl) {
    return acl.resource() + (acl.patternType().equals(Acl.PREFIXED) ? "*" : "");
  }
}
