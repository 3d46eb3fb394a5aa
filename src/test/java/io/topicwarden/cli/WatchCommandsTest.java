package io.topicwarden.cli;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.topicwarden.cluster.Failure;
import io.topicwarden.cluster.Group;
import io.topicwarden.cluster.Lookup;
import io.topicwarden.cluster.RecordLog;
import io.topicwarden.cluster.Storage;
import io.topicwarden.cluster.TopicLayout;
import io.topicwarden.drill.Drill;
import io.topicwarden.drill.DrillPhase;
import io.topicwarden.shadow.DualConsumer;
import io.topicwarden.shadow.ShadowContext;
import io.topicwarden.shadow.ShadowGuardSerializer;
import io.topicwarden.shadow.ShadowRoutingInterceptor;
import io.topicwarden.testing.Brokers;
import io.topicwarden.testing.Consoles;
import io.topicwarden.testing.Proxies;
import io.topicwarden.testing.Slow;
import io.topicwarden.testing.TestCluster;
import io.topicwarden.testing.WebReceiver;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** A chain of two services with the real client library: placed, billed, paid. */
class WatchCommandsTest {
  private static final String PLACED = "order.cart.placed.v1";
  private static final String BILLED = "order.invoice.generated.v1";
  private static final String PAID = "order.invoice.paid.v1";
  private static final String MARKER = "test-";

  @TempDir Path home;
  private final TestCluster kafka = Brokers.plain();
  private final Consoles consoles = new Consoles(kafka);
  private final WebReceiver webhook = new WebReceiver();
  private final Deque<AutoCloseable> services = new ArrayDeque<>();
  private final String suffix = UUID.randomUUID().toString().substring(0, 4);
  private volatile boolean stalled;
  private Cli cli;

  @BeforeEach
  void setUp() {
    List.of(PLACED, BILLED, PAID).forEach(kafka::createTopic);
    consoles.setUp("");
    cli = console();
  }

  private Cli console() {
    return new Cli(home).on(kafka, "sre-a").env("TOPICWARDEN_WEBHOOK_URL", webhook.url());
  }

  @AfterEach
  void stop() throws Exception {
    stalled = false;
    while (!services.isEmpty()) {
      services.pop().close();
    }
    webhook.close();
    consoles.close();
  }

  private void mirror(String... topics) {
    cli.run("drill mirror peak --yes", (Object[]) topics).ok();
  }

  /** Passes each record on. One with "loses" in it goes by a producer that lacks the router. */
  private DualConsumer<String, String> service(String name, String from, String to) {
    Map<String, Object> settings = kafka.clientSettings("admin");
    Map<String, Object> routed = new HashMap<>(settings);
    routed.put("interceptor.classes", ShadowRoutingInterceptor.class.getName());
    var producer =
        new KafkaProducer<>(
            routed, new StringSerializer(), new ShadowGuardSerializer<>(new StringSerializer()));
    var plain = kafka.producer("admin");
    settings.putAll(
        Map.of(
            "group.id",
            name + suffix,
            "key.deserializer",
            StringDeserializer.class,
            "value.deserializer",
            StringDeserializer.class,
            "auto.offset.reset",
            "earliest",
            "fetch.max.wait.ms",
            "50"));
    DualConsumer<String, String> service =
        new DualConsumer<>(
            settings,
            List.of(from),
            record -> {
              await().until(() -> !stalled || ShadowContext.isActive());
              TestCluster.get(
                  (record.value().contains("loses") ? plain : producer)
                      .send(new ProducerRecord<>(to, record.value())));
            });
    Thread.ofPlatform().daemon().start(service);
    List.of(producer, plain, service).forEach(services::push);
    return service;
  }

  private JsonNode check() {
    return cli.run("drill check peak --output json").json();
  }

  private List<String> findings() {
    return check()
        .get("findings")
        .valueStream()
        .map(
            one ->
                one.get("code").asString()
                    + " "
                    + one.get("group").asString("").replace(suffix, ""))
        .toList();
  }

  private void awaitListening(int count) {
    await()
        .pollInterval(Duration.ofMillis(250))
        .untilAsserted(
            () ->
                assertThat(
                        check()
                            .get("services")
                            .valueStream()
                            .map(one -> one.get("status").asString()))
                    .hasSize(count)
                    .containsOnly("READY"));
  }

  private Future<Cli.Result> watching(String options) {
    int before = drill().watches().size();
    Cli own = console();
    Future<Cli.Result> watch =
        CompletableFuture.supplyAsync(
            () ->
                own.run(
                    ("drill watch peak --yes --output json --marker " + MARKER + " " + options)
                        .strip()),
            Thread::startVirtualThread);
    await()
        .until(
            () -> watch.isDone() || (drill().watches().size() > before && tokenEnd().isPresent()));
    assertThat(watch).isNotDone();
    return watch;
  }

  private Drill drill() {
    return consoles.a().drills().catchUp().require("peak");
  }

  /** As the records of the token topic say. */
  private Optional<Instant> tokenEnd() {
    TopicPartition tokens = new TopicPartition(RecordLog.DRILLS, 0);
    try (var consumer = kafka.consumer("admin", null)) {
      consumer.assign(List.of(tokens));
      long end = consumer.endOffsets(List.of(tokens)).get(tokens);
      String closing = null;
      while (consumer.position(tokens) < end) {
        for (var record : consumer.poll(Duration.ofMillis(20))) {
          closing = record.key().equals("peak") ? record.value() : closing;
        }
      }
      return Optional.ofNullable(closing)
          .map(
              text ->
                  Instant.ofEpochMilli(
                      Long.parseLong(text.replaceFirst("(?s).*ends-at (\\d+).*", "$1"))));
    }
  }

  private void send(String topic, String value) {
    try (var producer = kafka.producer("admin")) {
      TestCluster.get(producer.send(new ProducerRecord<>(topic, value)));
    }
  }

  private JsonNode stoppedBy(Future<Cli.Result> watch, String cause, int exit) {
    JsonNode printed = TestCluster.get(watch).exits(exit).json();
    assertThat(printed.get("stoppedBy").asString()).as(printed.toString()).isEqualTo(cause);
    assertThat(printed.get("state").asString()).isEqualTo("STOPPED");
    assertThat(tokenEnd()).isEmpty();
    assertThat(webhook.requests().getLast().json().get("stoppedBy").asString()).isEqualTo(cause);
    return printed;
  }

  private JsonNode report() {
    return cli.run("drill report peak --output json").ok().json();
  }

  @Test
  void theCheckNamesWhatIsWrongAndOnlyAPlainStartGoesOnUnasked() {
    mirror(PLACED, BILLED);
    kafka.createTopic("mm2-offset-syncs.dr.internal");
    kafka.commit("no-library", PLACED, 0);
    DualConsumer<String, String> dying = service("dead", BILLED, PAID);
    send(BILLED, "real");
    await()
        .until(
            () ->
                check().toString().contains("READY")
                    && consoles.a().reader().groups().of(BILLED).stream()
                        .anyMatch(group -> !group.offsets().isEmpty()));
    dying.close();
    try (var _ = kafka.liveMember("greedy", "shadow_" + PLACED)) {
      await()
          .untilAsserted(
              () ->
                  assertThat(findings())
                      .containsExactlyInAnyOrder(
                          "NO_SHADOW_LISTENER no-library",
                          "NO_SHADOW_LISTENER dead",
                          "FOREIGN_READER greedy",
                          "MIRRORED "));
      assertThat(cli.run("drill check peak --rate 2000000000 --for 30d").exits(1).out())
          .contains("DISK");
      assertThat(cli.run("drill watch peak --yes").exits(1).err())
          .contains("--acknowledge-findings");
      cli.run("drill probe peak " + PLACED + " --value x --yes").exits(1);
      assertThat(drill().state()).isEqualTo(DrillPhase.READY);

      assertThat(cli.run("drill start peak --yes").ok().err()).contains("no-library", "greedy");
      assertThat(cli.run("drill report peak").ok().out())
          .contains("the chain had findings", "no-library", "greedy", "dead" + suffix);
    }
  }

  @Test
  void aProbeFollowsTheChainNamesTheMissingTopicAndCatchesALeakWithNoFlag() {
    mirror(PLACED, BILLED);
    service("billing", PLACED, BILLED);
    service("payments", BILLED, PAID);
    awaitListening(2);

    JsonNode probe =
        cli.run("drill probe peak " + PLACED + " --value test-1 --marker test- --yes --output json")
            .ok()
            .json();

    assertThat(Governed.column(probe.get("hops"), "topic"))
        .containsExactly("shadow_" + PLACED, "shadow_" + BILLED);
    assertThat(Governed.column(probe.get("refused"), "topic")).containsExactly(PAID);
    assertThat(drill().state()).isEqualTo(DrillPhase.STOPPED);
    assertThat(findings()).containsExactly("REFUSED_SENDS payments");
    assertThat(report().get("findings").toString()).contains(PAID);

    mirror(PAID);
    awaitListening(2);
    JsonNode leaks =
        cli.run(
                "drill probe peak "
                    + PLACED
                    + " --value test-loses --marker test- --yes --output json")
            .exits(1)
            .json()
            .get("leaks");

    assertThat(leaks.get(0))
        .hasToString("{\"topic\":\"" + BILLED + "\",\"partition\":0,\"offset\":0,\"records\":1}");
    cli.run("drill leaks peak").ok();
    assertThat(report().get("verdict").asString())
        .as("a clean sample takes no leak back")
        .isEqualTo("LEAKED");
    assertThat(report().get("leaks")).isEqualTo(leaks);
  }

  @Test
  @Slow
  void aCleanScheduledDrillRunsToItsEndUnderTwoWatchersAndLeavesNoGroup() throws Exception {
    mirror(PLACED, BILLED);
    service("billing", PLACED, BILLED);
    awaitListening(1);
    Instant from = Instant.now().plusSeconds(2);
    String times = "--from " + from + " --until " + from.plusSeconds(7);

    Cli second = console();
    var other =
        CompletableFuture.supplyAsync(
            () -> second.run("drill watch peak --yes --output json --marker test- " + times),
            Thread::startVirtualThread);
    var watch = watching(times);
    kafka.produce("shadow_" + PLACED, 50);
    kafka.produce(PLACED, 5);

    stoppedBy(watch, "TIME", 0);
    stoppedBy(other, "TIME", 0);
    assertThat(drill().first(Drill.Action.STARTED).orElseThrow())
        .isAfterOrEqualTo(from.minusMillis(1));
    assertThat(drill().history())
        .extracting(Drill.HistoryEntry::action)
        .containsOnlyOnce(Drill.Action.STARTED, Drill.Action.STOPPED);
    assertThat(drill().watched())
        .hasSize(2)
        .allMatch(seen -> seen.peakRate() > 0 && seen.read() == 10 && seen.skipped() == 0);

    while (!services.isEmpty()) {
      services.pop().close();
    }
    await()
        .until(
            () ->
                consoles.a().reader().groups().all().stream()
                    .allMatch(group -> group.members() == 0));
    kafka.commit("shadow_elsewhere", "shadow_" + PLACED, 0);
    kafka.commit("shadow_elsewhere", PAID, 0);
    assertThat(cli.run("drill cleanup peak --yes --confirm peak").ok().err())
        .contains(
            "Group shadow_billing" + suffix + " was removed", "groups stay", "shadow_elsewhere");
    assertThat(consoles.a().reader().groups().all())
        .extracting(Group::id)
        .containsExactlyInAnyOrder("billing" + suffix, "shadow_elsewhere");
    assertThat(report().get("verdict").asString()).isEqualTo("CLEAN");
    String html = cli.run("drill report peak").ok().out();
    assertThat(html).contains("Verdict: clean", "<polyline");
    Files.writeString(Path.of("target/drill-report.html"), html);
  }

  @Test
  void aLeakWithNoFlagAPatternSubscriberAndGrowingLagEachStopIt() {
    mirror(PLACED, BILLED);
    service("billing", PLACED, BILLED);
    awaitListening(1);

    var watch = watching("");
    send("shadow_" + PLACED, "test-loses");
    assertThat(stoppedBy(watch, "LEAK", 1).at("/leaks/0/topic").asString()).isEqualTo(BILLED);

    stalled = true;
    kafka.produce(PLACED, 100);
    watch = watching("--max-lag 10");
    kafka.produce(PLACED, 11);
    assertThat(stoppedBy(watch, "LAG", 1).get("why").asString()).contains("billing", "grown by 11");
    stalled = false;

    watch = watching("");
    try (var _ = kafka.liveMember("greedy", "shadow_" + BILLED)) {
      assertThat(stoppedBy(watch, "LEAK", 1).get("why").asString()).contains("greedy");
    }
    assertThat(cli.run("drill report peak").ok().out())
        .contains("test records reached production", "grown by 11", "greedy");
  }

  @Test
  @Slow
  void aStalledProductionConsumerStopsItWithNoLimitGiven() {
    mirror(PLACED, BILLED);
    service("billing", PLACED, BILLED);
    awaitListening(1);
    var watch = watching("");

    stalled = true;
    kafka.produce(PLACED, 3);

    assertThat(stoppedBy(watch, "LAG", 1).get("why").asString()).contains("has committed nothing");
  }

  @Test
  void theTokenStaysALeaseThroughStartExtendAndMirrorAndAStopEndsTheWatch() {
    mirror(PLACED);
    var watch = watching("");

    cli.run("drill start peak --yes").ok();
    cli.run("drill extend peak --by 1h --yes").ok();
    mirror(BILLED);

    assertThat(tokenEnd().orElseThrow()).isBetween(Instant.now(), Instant.now().plusSeconds(61));
    assertThat(watch).isNotDone();
    cli.run("drill stop peak --yes").ok();
    stoppedBy(watch, "OPERATOR", 0);
    cli.run("drill start peak --yes").ok();
    assertThat(tokenEnd().orElseThrow()).isAfter(Instant.now().plus(Duration.ofHours(1)));
  }

  @Test
  void aLeaseWhoseWatcherDiedIsNeitherRenewedNorGivenAgainOnceWithdrawn() {
    mirror(PLACED);
    consoles.a().drills().running().startWatched("peak", "a test", "dead");
    Instant end = tokenEnd().orElseThrow();
    cli.run("drill start peak --yes").ok();
    assertThat(tokenEnd()).contains(end);

    try (var producer = kafka.producer("admin")) {
      TestCluster.get(producer.send(new ProducerRecord<>(RecordLog.DRILLS, "peak", null)));
    }
    cli.run("drill extend peak --by 1h --yes").ok();

    assertThat(tokenEnd()).isEmpty();
    assertThat(cli.run("drill status peak").ok().err()).contains("Its watcher has gone");
  }

  @Slow
  @ParameterizedTest
  @ValueSource(strings = {"DISK", "REPLICATION", "BLIND"})
  void soDoesTheClusterItself(String cause) {
    mirror(PLACED);
    AtomicBoolean broken = new AtomicBoolean();
    Cli own =
        console()
            .through(
                Proxies.aroundReader(
                    cause.equals("REPLICATION") ? "layouts" : "storage",
                    (arguments, call) ->
                        broken.get() ? brokenAnswer(cause, call.proceed()) : call.proceed()));
    var watch =
        CompletableFuture.supplyAsync(
            () -> own.run("drill watch peak --yes --output json"), Thread::startVirtualThread);
    await().until(() -> tokenEnd().isPresent());

    broken.set(true);

    stoppedBy(watch, cause, 1);
  }

  /** One broker cannot fill its disk or lose a replica on demand. */
  @SuppressWarnings("unchecked")
  private static Object brokenAnswer(String cause, Object real) {
    return switch (cause) {
      case "DISK" -> Lookup.known(new Storage(Map.of(), Map.of(1, 1_000L)));
      case "BLIND" -> Lookup.unknown(Failure.Cause.TIMED_OUT);
      default ->
          ((Map<String, Lookup<TopicLayout>>) real)
              .entrySet().stream()
                  .collect(
                      toMap(
                          Map.Entry::getKey,
                          one ->
                              one.getValue()
                                  .map(
                                      layout ->
                                          new TopicLayout(
                                              layout.ref(),
                                              List.of(
                                                  new TopicLayout.Partition(
                                                      0, 1, List.of(1, 2), List.of(1)))))));
    };
  }

  @Test
  void aTransactionsMarkerIsNoLagAndTheSlowestGroupIsNamed() {
    mirror(PLACED);
    Map<String, Object> settings = kafka.clientSettings("admin");
    settings.put("transactional.id", "hop" + suffix);
    try (var producer =
        new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer())) {
      producer.initTransactions();
      producer.beginTransaction();
      TestCluster.get(producer.send(new ProducerRecord<>("shadow_" + PLACED, "test")));
      producer.commitTransaction();
    }
    kafka.commit("shadow_billing", "shadow_" + PLACED, 1);

    await()
        .untilAsserted(
            () ->
                assertThat(
                        cli.run("drill status peak --output json")
                            .ok()
                            .json()
                            .at("/topics/0")
                            .toString())
                    .contains("\"records\":2", "\"lag\":0", "\"slowestGroup\":\"shadow_billing\""));
  }
}
