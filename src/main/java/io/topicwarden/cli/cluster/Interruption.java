package io.topicwarden.cli.cluster;

import io.topicwarden.cli.support.Exit;
import io.topicwarden.cli.support.Terminal;
import io.topicwarden.common.text.Message;
import io.topicwarden.common.work.Polling;
import io.topicwarden.workspace.UnfinishedWork;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;

/** While it is open, Ctrl-C in the middle of a change names that change and exits with 3. */
final class Interruption implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(45);

  private final Thread command = Thread.currentThread();
  private final Thread hook;
  private volatile boolean over;

  /** While {@code mustWindDown} holds, Ctrl-C first cancels the command and waits for it. */
  Interruption(Terminal terminal, UnfinishedWork work, BooleanSupplier mustWindDown) {
    Runnable onSignal =
        () -> {
          if (mustWindDown.getAsBoolean()) {
            command.interrupt();
            Polling.until(PATIENCE, () -> over);
            terminal.out().flush();
          }
          report(terminal, work.describe());
        };
    hook = new Thread(onSignal, "interruption");
    Runtime.getRuntime().addShutdownHook(hook);
  }

  private static void report(Terminal terminal, List<Message> unfinished) {
    if (!unfinished.isEmpty()) {
      unfinished.forEach(terminal::say);
      // The only way to set the exit code once a signal has begun the shutdown.
      Runtime.getRuntime().halt(Exit.UNREACHABLE.code());
    }
  }

  @Override
  public void close() {
    over = true;
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException _) {
      // The shutdown has begun, and the hook is running.
    }
  }
}
