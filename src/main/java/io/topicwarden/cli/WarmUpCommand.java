package io.topicwarden.cli;

import io.topicwarden.cli.support.BaseCommand;
import io.topicwarden.cli.support.Exit;
import io.topicwarden.cluster.Connection;
import io.topicwarden.common.export.Launcher;
import io.topicwarden.profile.Home;
import io.topicwarden.profile.Profiles;
import io.topicwarden.ui.WindowApp;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import tools.jackson.databind.json.JsonMapper;

/**
 * The training run for a package's AOT cache. It fails if any part of the package does.
 *
 * <p>The sandbox runs in a process of its own: the JVM loads every cached class at each start, and
 * the broker's would slow all other work down.
 */
@Command(name = "warm-up", hidden = true)
final class WarmUpCommand extends BaseCommand {
  private static final List<String> COMMANDS =
      List.of(
          "topics",
          "topics --output=json",
          "report",
          "orphan list --output=csv",
          "request create order.cache.warmed.v1 --partitions=1 --reason=training --yes",
          "request list",
          "drill list",
          "scan",
          "audit");

  @Override
  protected Exit run() {
    ProcessBuilder builder =
        new ProcessBuilder(Launcher.path(), "sandbox", "--serve", "--output=json")
            .redirectError(ProcessBuilder.Redirect.INHERIT);
    builder.environment().remove("JAVA_TOOL_OPTIONS");
    try {
      Process sandbox = builder.start();
      try {
        String logins = sandbox.inputReader().readLine();
        return logins == null
            ? Exit.FAULT
            : rehearse(JsonMapper.shared().readValue(logins, SandboxLogin[].class)[0]);
      } finally {
        sandbox.descendants().forEach(ProcessHandle::destroy);
        sandbox.destroy();
        sandbox.onExit().join();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Exit rehearse(SandboxLogin login) {
    for (String line : COMMANDS) {
      if (CommandLineApp.run(terminal(), login.after(line.split(" "))) != 0) {
        return Exit.FAULT;
      }
    }
    Home home = terminal().home();
    Connection connection =
        Profiles.in(home)
            .importer()
            .read(List.of(Path.of(login.commandConfig())))
            .connection(login.bootstrapServer(), Map.of(), home.plugins());
    Runnable tour = () -> WindowApp.tour(home, connection);
    if (!Display.show(terminal(), tour)) {
      System.setProperty("glass.platform", "headless");
      System.setProperty("prism.order", "sw");
      tour.run();
    }
    return Exit.DONE;
  }
}
