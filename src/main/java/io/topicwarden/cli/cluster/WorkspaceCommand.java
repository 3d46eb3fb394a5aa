package io.topicwarden.cli.cluster;

import io.topicwarden.cli.connect.ConnectionOptions;
import io.topicwarden.cli.support.BaseCommand;
import io.topicwarden.cli.support.Exit;
import io.topicwarden.common.text.Message;
import io.topicwarden.common.work.Refusal;
import io.topicwarden.common.work.Unreachable;
import io.topicwarden.ledger.LedgerHealth;
import io.topicwarden.ledger.LedgerView;
import io.topicwarden.workspace.UnfinishedWork;
import io.topicwarden.workspace.Workspace;
import io.topicwarden.workspace.WorkspaceOptions;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Mixin;

/** A command that works on one cluster, which is open while it runs. */
public abstract class WorkspaceCommand extends BaseCommand {
  private final Set<Message> told = new HashSet<>();

  @Mixin private ConnectionOptions connection;

  /** Reads files and checks arguments, so that a mistake in them is told without a cluster. */
  protected void prepare() {}

  protected abstract Exit run(Workspace workspace);

  /**
   * Whether Ctrl-C must now cancel the work and wait for it to end, as the window's Cancel does.
   */
  protected boolean mustWindDown() {
    return false;
  }

  /**
   * Tells what is wrong with the ledger. A command that reads it in the background overrides it.
   */
  protected void warnAbout(Workspace workspace) {
    warn(ledgerOf(workspace).health().notices());
  }

  protected final void warn(List<Message> notices) {
    notices.stream().filter(told::add).forEach(this::say);
  }

  protected final ConnectionOptions connection() {
    return connection;
  }

  /** A plan's title, with the cluster and the operator. */
  protected static Message title(Workspace workspace, Message what) {
    return Message.of("cli.plan.title", what, workspace.connection().name(), workspace.operator());
  }

  /** The ledger, read to its end. Throws {@code Unreachable} where the connection was lost. */
  protected static LedgerView ledgerOf(Workspace workspace) {
    LedgerView ledger = workspace.ledger();
    if (ledger.health().condition() == LedgerHealth.Condition.UNAVAILABLE) {
      requireConnection(workspace);
    }
    return ledger;
  }

  /**
   * The use cases turn a lost connection into unknown values, and those into refusals. A script
   * must be able to tell that from a rule, so this throws {@code Unreachable} unless the cluster
   * answers.
   */
  protected static void requireConnection(Workspace workspace) {
    var _ = workspace.reader().cluster();
  }

  @Override
  protected final Exit run() {
    prepare();
    warn(connection.ignoredVariables());
    WorkspaceOptions options =
        WorkspaceOptions.standard()
            .withClock(terminal().clock())
            .withSettings(connection::setting)
            .with(terminal().wrappers());
    try (Workspace workspace = Workspace.open(connection.resolve(), options)) {
      if (connection.profile().isPresent() && workspace.connection().pinnedClusterId() == null) {
        connection.connected(workspace.reader().cluster().id());
      }
      warnAbout(workspace);
      return runUntilInterrupted(workspace);
    }
  }

  private Exit runUntilInterrupted(Workspace workspace) {
    UnfinishedWork unfinished = workspace.unfinishedWork();
    try (var _ = new Interruption(terminal(), unfinished, this::mustWindDown)) {
      Exit exit = runUntilRefused(workspace);
      if (exit == Exit.REFUSED || exit == Exit.PARTLY_DONE) {
        requireConnection(workspace);
      }
      warnAboutClock(workspace);
      return exit;
    } catch (Unreachable lost) {
      say(lost.reason());
      unfinished.describe().forEach(this::say);
      return Exit.UNREACHABLE;
    }
  }

  private void warnAboutClock(Workspace workspace) {
    try {
      warn(workspace.clockWarnings());
    } catch (Unreachable _) {
      // The command is over, and its result stands.
    }
  }

  private Exit runUntilRefused(Workspace workspace) {
    try {
      return run(workspace);
    } catch (Refusal refusal) {
      // A damaged ledger is both the warning and the reason, and is told once.
      warn(List.of(refusal.reason()));
      return Exit.REFUSED;
    }
  }
}
