package io.topicwarden.cli.connect;

import static io.topicwarden.kafka.client.SecuredBroker.PASSWORD;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import io.topicwarden.cli.Cli;
import io.topicwarden.cluster.Acl;
import io.topicwarden.kafka.client.Authority;
import io.topicwarden.kafka.client.SecuredBroker;
import io.topicwarden.kafka.client.SecuredBroker.Listener;
import io.topicwarden.profile.Home;
import io.topicwarden.profile.Profile;
import io.topicwarden.profile.Profiles;
import io.topicwarden.testing.Brokers;
import io.topicwarden.testing.TestCluster;
import io.topicwarden.workspace.Rights;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.resource.ResourceType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class DoctorCommandTest {
  @TempDir Path home;

  @Test
  void aWrongPortProtocolPasswordOrCaEachExitsWithThreeAndItsOwnCause() throws IOException {
    SecuredBroker broker = SecuredBroker.get();
    String address = broker.address(Listener.LOGIN);
    String good = broker.login("PLAIN", "sre-plain", PASSWORD);
    Path otherCa =
        Files.writeString(home.resolve("other.pem"), new Authority("Other CA").certificatePem());
    doctor(address, good).ok();
    assertThat(doctor(broker.deadAddress(), good).exits(3).out()).contains("nothing listens");
    assertThat(doctor(address, "").exits(3).out()).contains("expects TLS");
    assertThat(doctor(address, good.replace(PASSWORD, "wrong")).exits(3).out())
        .contains("password is wrong");
    assertThat(
            doctor(address, good.replace(broker.ca.toString(), otherCa.toString())).exits(3).out())
        .contains("not signed by a CA");
  }

  @Test
  void theMissingRightsAreListedWithTheCommandsThatGrantThem() {
    TestCluster kafka = Brokers.closed();
    kafka.createTopic("order.invoice.paid.v1");
    Cli cli = new Cli(home).on(kafka, "sre-a");
    // Only the ACLs tell of the right to delete a group, and this login may not list them.
    assertThat(results(cli))
        .allSatisfy(
            (feature, result) ->
                assertThat(result)
                    .isEqualTo(feature.equals("drill_groups") ? "UNKNOWN" : "WARNING"));
    assertThat(cli.run("doctor").ok().out())
        .contains(
            "Lacks WRITE on topic _topicwarden_ledger",
            "--add --allow-principal User:sre-a --operation Create --topic shadow_"
                + " --resource-pattern-type prefixed");

    grant(kafka, Rights.VIEW, Rights.DRILLS);
    assertThat(results(cli))
        .containsEntry("view", "PASSED")
        .containsEntry("drills", "PASSED")
        .containsEntry("delete", "WARNING")
        .containsEntry("create", "WARNING");

    grant(kafka, Rights.values());
    assertThat(results(cli).values()).containsOnly("PASSED");
    assertThat(results(cli.on(kafka, "admin")).values()).containsOnly("PASSED");
    assertThat(kafka.topics()).containsExactly("order.invoice.paid.v1");
  }

  @Test
  void narrowedRightsNeedTheOffsetsTopicBeforeAScanIsWhole() {
    TestCluster kafka = Brokers.closed();
    kafka.createTopic("order.invoice.paid.v1");
    kafka.allow("sre-a", ResourceType.TOPIC, "order.*", AclOperation.ALL);
    kafka.allow("sre-a", ResourceType.TOPIC, "_topicwarden_*", AclOperation.ALL);
    kafka.allow("sre-a", ResourceType.GROUP, "*", AclOperation.DESCRIBE);
    kafka.allow("sre-a", ResourceType.CLUSTER, "kafka-cluster", AclOperation.ALL);
    Cli cli = new Cli(home).on(kafka, "sre-a");
    cli.run("init --yes").ok();

    cli.run("scan").exits(4);
    assertThat(results(cli)).containsEntry("orphans", "WARNING");
    assertThat(cli.run("doctor").out()).contains("--operation Describe --topic __consumer_offsets");

    kafka.allow("sre-a", ResourceType.TOPIC, "__consumer_offsets", AclOperation.DESCRIBE);
    cli.run("scan").ok();
    assertThat(results(cli)).containsEntry("orphans", "PASSED");
  }

  @Test
  void aReadOnlyProfilePassesNoFeatureThatWrites() {
    Profiles.in(Home.at(home), Map.of())
        .save(Profile.of("prod", Brokers.plain().bootstrap()), Map.of());
    Cli cli = new Cli(home);
    cli.run("profile edit prod -y --read-only").ok();
    JsonNode features = cli.run("doctor --profile prod --output json").ok().json().path("features");
    assertThat(features)
        .filteredOn(feature -> feature.path("result").asString().equals("PASSED"))
        .extracting(feature -> feature.path("check").asString())
        .containsExactly("view", "leak_check", "broker_settings");
  }

  @Test
  void aRightThatCannotBeProvenIsUnknown() {
    TestCluster kafka = Brokers.closed();
    kafka.allow("sre-a", ResourceType.TOPIC, "*", AclOperation.DESCRIBE);
    assertThat(results(new Cli(home).on(kafka, "sre-a"))).containsEntry("decide", "UNKNOWN");
  }

  @Test
  void withoutAnAuthorizerOnlyTheFenceIsLimitedAndWithAnOpenOneNothingIs() {
    Map<String, String> plain = results(new Cli(home).on(Brokers.plain(), "sre-a"));
    assertThat(plain.remove("fence")).isEqualTo("WARNING");
    assertThat(plain.values()).containsOnly("PASSED");
    assertThat(results(new Cli(home).on(Brokers.open(), "sre-a")).values()).containsOnly("PASSED");
  }

  @Test
  void anotherClusterAtAProfilesAddressFails() {
    Profile profile = Profile.of("prod", Brokers.plain().bootstrap()).pinnedTo("elsewhere");
    Profiles.in(Home.at(home), Map.of()).save(profile, Map.of());
    Cli cli = new Cli(home);
    assertThat(cli.run("doctor --profile prod").exits(3).out()).contains("belongs to elsewhere");
    cli.run("profile edit prod -y --forget-cluster-id").ok();
    cli.run("doctor --profile prod").ok();
  }

  private static void grant(TestCluster kafka, Rights... features) {
    Stream.of(features)
        .flatMap(feature -> feature.grantedTo("User:sre-a").stream())
        .distinct()
        .forEach(
            acl ->
                kafka.allow(
                    "sre-a",
                    ResourceType.valueOf(acl.resourceType()),
                    acl.resource() + (acl.patternType().equals(Acl.PREFIXED) ? "*" : ""),
                    AclOperation.valueOf(acl.operation())));
  }

  private static Map<String, String> results(Cli cli) {
    JsonNode features = cli.run("doctor --output json").ok().json().path("features");
    return features
        .valueStream()
        .collect(toMap(one -> one.path("check").asString(), one -> one.path("result").asString()));
  }

  private Cli.Result doctor(String address, String config) throws IOException {
    return new Cli(home)
        .run(
            "doctor --bootstrap-server",
            address,
            "--command-config",
            Files.writeString(home.resolve("kcat.conf"), config));
  }
}
