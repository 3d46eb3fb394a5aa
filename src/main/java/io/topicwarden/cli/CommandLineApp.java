package io.topicwarden.cli;

import io.topicwarden.cli.connect.DoctorCommand;
import io.topicwarden.cli.connect.ProfileCommand;
import io.topicwarden.cli.drill.DrillCommand;
import io.topicwarden.cli.governance.AuditCommand;
import io.topicwarden.cli.governance.InitCommand;
import io.topicwarden.cli.governance.LedgerCommands;
import io.topicwarden.cli.governance.PolicyCommands;
import io.topicwarden.cli.orphans.OrphanCommand;
import io.topicwarden.cli.orphans.ScanCommand;
import io.topicwarden.cli.orphans.UsageCommand;
import io.topicwarden.cli.requests.BlackoutCommands;
import io.topicwarden.cli.requests.FenceCommands;
import io.topicwarden.cli.requests.HoldCommands;
import io.topicwarden.cli.requests.RequestCommands;
import io.topicwarden.cli.support.Exit;
import io.topicwarden.cli.support.Terminal;
import io.topicwarden.cli.topics.AcceptCommand;
import io.topicwarden.cli.topics.DependentsCommand;
import io.topicwarden.cli.topics.LintCommand;
import io.topicwarden.cli.topics.MigrationCommand;
import io.topicwarden.cli.topics.OwnerCommand;
import io.topicwarden.cli.topics.ReportCommand;
import io.topicwarden.cli.topics.TopicsCommand;
import io.topicwarden.common.text.Message;
import io.topicwarden.common.work.BadInput;
import io.topicwarden.common.work.Problem;
import java.util.List;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs one command and turns whatever happens into a message and an exit code. */
public final class CommandLineApp {
  /** In the order of the help. */
  private static final List<Class<?>> COMMANDS =
      List.of(
          // Topics and their lifecycle
          SandboxCommand.class,
          TopicsCommand.class,
          ReportCommand.class,
          DependentsCommand.class,
          MigrationCommand.class,
          OwnerCommand.class,
          AcceptCommand.class,
          LintCommand.class,
          InitCommand.class,
          PolicyCommands.class,
          RequestCommands.class,
          HoldCommands.class,
          FenceCommands.class,
          BlackoutCommands.class,
          AuditCommand.class,
          LedgerCommands.class,
          // Orphans
          ScanCommand.class,
          UsageCommand.class,
          OrphanCommand.class,

          // Drills
          DrillCommand.class,

          // Connections
          ProfileCommand.class,
          DoctorCommand.class,

          // The program itself
          CompletionCommand.class,
          WarmUpCommand.class);

  /** What Java makes of a byte that the locale's encoding lacks. */
  private static final char UNDECODED = 0xFFFD;

  private CommandLineApp() {}

  public static int run(Terminal terminal, String... arguments) {
    return run(terminal, commandsNeededFor(arguments), arguments);
  }

  static int run(Terminal terminal, List<Class<?>> commands, String... arguments) {
    int code = execute(terminal, commands, arguments);
    if (!terminal.out().checkError()) {
      return code;
    }
    terminal.say(Message.of("cli.output.failed"));
    // A change may have been made, so this must not look like a refusal.
    return code == Exit.DONE.code() ? Exit.PARTLY_DONE.code() : code;
  }

  private static int execute(Terminal terminal, List<Class<?>> commands, String... arguments) {
    try {
      if (Stream.of(arguments).anyMatch(argument -> argument.indexOf(UNDECODED) >= 0)) {
        throw new BadInput("cli.argument.undecodable");
      }
      // The window need not wait for the parser, which is too old a library for the AOT cache.
      return arguments.length == 0
          ? new RootCommand(terminal).call()
          : parser(terminal, commands).execute(arguments);
    } catch (RuntimeException | Error failure) {
      return report(terminal, failure);
    } finally {
      terminal.out().flush();
      terminal.err().flush();
    }
  }

  static CommandLine withAllCommands(Terminal terminal) {
    return parser(terminal, COMMANDS);
  }

  /** Picocli reflects on every command that it is given, which takes longer than most run. */
  private static List<Class<?>> commandsNeededFor(String[] arguments) {
    if (arguments.length == 0) {
      return List.of();
    }
    List<Class<?>> named =
        COMMANDS.stream()
            .filter(command -> command.getAnnotation(Command.class).name().equals(arguments[0]))
            .limit(1)
            .toList();
    return named.isEmpty() ? COMMANDS : named;
  }

  private static CommandLine parser(Terminal terminal, List<Class<?>> commands) {
    CommandLine parser = new CommandLine(new RootCommand(terminal));
    commands.forEach(parser::addSubcommand);
    return parser
        .setOut(terminal.out())
        .setErr(terminal.err())
        // A reason may begin with @ or hold ${...}, and stays as it was typed.
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setUsageHelpWidth(100)
        .setParameterExceptionHandler((mistake, _) -> reportUsage(terminal, mistake))
        .setExecutionExceptionHandler((failure, _, _) -> report(terminal, failure));
  }

  private static int reportUsage(Terminal terminal, ParameterException mistake) {
    if (mistake.getCause() instanceof Problem problem) {
      return report(terminal, problem);
    }
    terminal.say(Message.lines(String.valueOf(mistake.getMessage())));
    CommandLine command = mistake.getCommandLine();
    if (!UnmatchedArgumentException.printSuggestions(mistake, terminal.err())
        && !command.getSubcommands().isEmpty()) {
      terminal.err().print(command.getHelp().commandList());
    }
    terminal.say(Message.of("cli.usage.hint", command.getCommandSpec().qualifiedName()));
    return Exit.BAD_USAGE.code();
  }

  private static int report(Terminal terminal, Throwable failure) {
    if (failure instanceof Problem problem) {
      terminal.say(problem.reason());
      return Exit.of(problem).code();
    }
    LoggerFactory.getLogger(CommandLineApp.class).error("The command failed", failure);
    // Only the type: a library's message can quote a setting, and so a secret.
    terminal.say(
        Message.of("cli.fault", failure.getClass().getSimpleName(), terminal.home().logs()));
    return Exit.FAULT.code();
  }
}
