package io.topicwarden.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.topicwarden.Main;
import io.topicwarden.cli.support.Terminal;
import io.topicwarden.cluster.TopicSpec;
import io.topicwarden.common.work.Polling;
import io.topicwarden.drill.DrillPhase;
import io.topicwarden.drill.DrillRig;
import io.topicwarden.testing.Brokers;
import io.topicwarden.testing.Consoles;
import io.topicwarden.testing.Slow;
import io.topicwarden.testing.TestCluster;
import io.topicwarden.testing.Tripwire;
import io.topicwarden.trials.ChildJvm;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What only a real process shows: its stdout and its signals. */
@EnabledOnOs(OS.LINUX)
@Slow
class ProcessTest {
  private final TestCluster kafka = Brokers.plain();
  private final Consoles consoles = new Consoles(kafka);
  @TempDir Path folder;

  /** The command line, which stands still just before it creates a topic. */
  static final class StopsHalfway {
    private StopsHalfway() {}

    public static void main(String[] arguments) {
      Terminal real = Terminal.ofProcess();
      Runnable stand =
          () -> {
            real.err().println("halfway");
            Polling.pause(TestCluster.PATIENCE);
          };
      CommandLineApp.run(
          new Terminal(
              real.in(),
              real.out(),
              real.err(),
              real.keyboard(),
              real.environment(),
              real.home(),
              real.clock(),
              Tripwire.at("before create", stand)),
          arguments);
    }
  }

  @BeforeEach
  void setUp() {
    consoles.setUp("");
  }

  @AfterEach
  void close() {
    consoles.close();
  }

  @Test
  void aFullDiskIsAFailureAndAClosedPipeIsNot() throws Exception {
    Process piped = command(Main.class, "audit").start();
    piped.getInputStream().close();
    assertThat(piped.waitFor()).as(stderr()).isZero();

    Process full = command(Main.class, "audit").redirectOutput(new File("/dev/full")).start();
    assertThat(full.waitFor()).isEqualTo(4);
    assertThat(stderr()).contains("could not be written");
  }

  @Test
  void aSignalInMidApprovalNamesTheRequest() throws Exception {
    TopicSpec spec = new TopicSpec("order.invoice.paid.v1", 1, 1, Map.of());
    String id =
        Consoles.request(consoles.a(), List.of(consoles.a().lifecycle().planCreation(spec)));
    Process approval = command(StopsHalfway.class, "request", "approve", id, "--yes").start();
    try {
      await().until(() -> stderr().contains("halfway"));

      // SIGTERM: Java takes it as it takes Ctrl-C, which a process in the background ignores.
      approval.destroy();

      assertThat(approval.waitFor()).isEqualTo(3);
      assertThat(stderr()).contains("request resume " + id);
    } finally {
      approval.destroyForcibly();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"watch peak", "probe peak order.invoice.paid.v1 --value test"})
  void aSignalStopsTheDrillThatTheCommandStarted(String words) throws Exception {
    kafka.createTopic("order.invoice.paid.v1");
    DrillRig.mirror(consoles.a(), "peak", List.of("order.invoice.paid.v1"));
    Supplier<DrillPhase> phase = () -> consoles.a().drills().catchUp().require("peak").state();
    Process guarded =
        command(
                Main.class,
                ("drill " + words + " --yes --acknowledge-findings --reason why").split(" ", -1))
            .start();
    try {
      await().until(() -> phase.get() == DrillPhase.RUNNING || !guarded.isAlive());

      guarded.destroy();

      guarded.waitFor();
      assertThat(phase.get()).as(stderr()).isEqualTo(DrillPhase.STOPPED);
    } finally {
      guarded.destroyForcibly();
    }
  }

  private ProcessBuilder command(Class<?> main, String... arguments) {
    List<String> all = new ArrayList<>(List.of(arguments));
    all.addAll(List.of("--bootstrap-server", kafka.bootstrap()));
    ProcessBuilder builder =
        ChildJvm.in(
            folder, List.of("-XX:TieredStopAtLevel=1", "-Duser.language=en"), main.getName(), all);
    builder.environment().put("TOPICWARDEN_HOME", folder.toString());
    return builder;
  }

  private String stderr() throws IOException {
    return Files.readString(folder.resolve("stderr.log"), UTF_8);
  }
}
