package io.topicwarden.kafka;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.topicwarden.cli.Cli;
import io.topicwarden.cluster.Connection;
import io.topicwarden.cluster.RecordLog;
import io.topicwarden.cluster.TopicSpec;
import io.topicwarden.common.work.Background;
import io.topicwarden.sandbox.broker.ClusterRecipe;
import io.topicwarden.testing.Brokers;
import io.topicwarden.testing.Consoles;
import io.topicwarden.testing.Proxies;
import io.topicwarden.testing.Relay;
import io.topicwarden.testing.TestCluster;
import io.topicwarden.testing.Tripwire;
import io.topicwarden.testing.WithNeighbours;
import io.topicwarden.workspace.Workspace;
import io.topicwarden.workspace.WorkspaceOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real outages. They take real timeouts, which is why they are in the second suite. */
@WithNeighbours
class OutagesTest {
  private static final String TOPIC = "order.invoice.paid.v1";

  @TempDir Path home;

  @Test
  void aFrozenClusterEndsAReadingAndAnApprovalWithThreeAndAConsoleRecovers() throws IOException {
    try (Relay tunnel = new Relay(0);
        TestCluster kafka = tunnel.startBroker();
        Consoles consoles = new Consoles(kafka)) {
      tunnel.pointAt(kafka);
      consoles.setUp("");
      TopicSpec spec = new TopicSpec(TOPIC, 1, 1, Map.of());
      String id =
          Consoles.request(consoles.a(), List.of(consoles.a().lifecycle().planCreation(spec)));
      CompletableFuture<Void> reading = new CompletableFuture<>();
      CompletableFuture<Void> frozen = new CompletableFuture<>();
      var topics =
          Background.start(
              () ->
                  new Cli(home)
                      .through(pausedInReading(reading, frozen))
                      .run("topics --bootstrap-server", tunnel.address()));
      TestCluster.get(reading);

      try (Workspace window =
          Workspace.open(Connection.to(tunnel.address(), Map.of()), WorkspaceOptions.standard())) {
        Runnable freeze =
            () -> {
              tunnel.freeze();
              frozen.complete(null);
            };
        Cli.Result approval =
            new Cli(home)
                .through(Tripwire.at("before create", freeze))
                .run("request approve --yes --bootstrap-server", tunnel.address(), id);

        assertThat(approval.exits(3).err()).contains("was lost", "request resume " + id);
        assertThat(topics.join().exits(3).out()).isEmpty();
        assertThat(window.ledger().health().historyKnown()).isFalse();

        tunnel.pointAt(kafka);
        await().until(() -> window.ledger().health().sound());
        Consoles.assertDone(Consoles.resume(window, id));
      }
    }
  }

  @Test
  void aLedgerBelowItsInSyncMinimumSaysSo() {
    try (TestCluster kafka = Brokers.own(new ClusterRecipe().brokers(2));
        Consoles consoles = new Consoles(kafka)) {
      await().until(() -> consoles.a().reader().cluster().brokers().size() == 2);
      consoles.setUp("");
      kafka.setConfig(RecordLog.LEDGER, "min.insync.replicas", "2");
      int leader = kafka.describe(RecordLog.LEDGER).partitions().getFirst().leader().id();
      kafka.embedded().node(3 - leader).stop();
      await()
          .until(() -> kafka.describe(RecordLog.LEDGER).partitions().getFirst().isr().size() == 1);

      Cli.Result result =
          new Cli(home)
              .on(kafka, "sre-a")
              .run("request create --yes --partitions 1 --replication-factor 1 --reason r", TOPIC);

      assertThat(result.exits(3).err())
          .contains("only 1 of its 2 replicas is in sync", "min.insync.replicas is 2");
    }
  }

  private static WorkspaceOptions.Wrappers pausedInReading(
      CompletableFuture<Void> reached, CompletableFuture<Void> until) {
    return Proxies.aroundReader(
        "layoutsOf",
        (_, call) -> {
          reached.complete(null);
          TestCluster.get(until);
          return call.proceed();
        });
  }
}
