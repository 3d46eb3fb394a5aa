package io.topicwarden.cli.support;

import io.topicwarden.change.Proposal;
import io.topicwarden.change.Summary;
import io.topicwarden.common.text.Message;
import io.topicwarden.common.work.Cancelled;
import io.topicwarden.common.work.Refusal;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Shows a plan, asks, and only then lets the change run. */
public final class Consent {
  private static final Set<String> YES = Set.of("y", "yes", "是");
  private static final Columns<PlanEntry> PLAN =
      new Columns<PlanEntry>()
          .field("subject", PlanEntry::subject)
          .field("plan", PlanEntry::lines)
          .field("blockers", PlanEntry::blockers);

  @Spec(Spec.Target.MIXEE)
  private CommandSpec spec;

  @Option(
      names = {"-y", "--yes"},
      description = "Go ahead without asking.")
  private boolean yes;

  @Option(names = "--dry-run", description = "Print the plan and change nothing.")
  private boolean dryRun;

  @Option(
      names = "--confirm",
      paramLabel = "NAME|COUNT",
      description =
          "For a step with no way back: the topic's, drill's or cluster's name, or a batch's"
              + " count.")
  private @Nullable String confirmed;

  private volatile boolean given;

  /** Whether the proposal has been agreed to, so that it is being applied or has been. */
  public boolean isGiven() {
    return given;
  }

  /** Where further questions can be put: empty in a script, and after --yes or --dry-run. */
  public Optional<Keyboard> keyboard() {
    return Terminal.of(spec).keyboard().filter(_ -> !yes && !dryRun);
  }

  /**
   * A dry run prints the plan as its data and is refused if anything is blocked. Otherwise the plan
   * goes to stderr, and the change runs once it is agreed to, unless everything is blocked.
   *
   * @param title says what is about to happen, and on which cluster
   */
  public <R> Exit ask(Message title, Proposal<R> proposal, String reason, Function<R, Exit> print) {
    proposal.checkReason(reason);
    List<Message> remarks = new ArrayList<>();
    if (proposal.items().size() > 1) {
      remarks.add(Message.of("cli.plan.summary", new Summary(proposal.items()).text()));
    }
    if (proposal.possible()) {
      remarks.addAll(proposal.notes());
    }
    return ask(
        title,
        proposal.all().stream().map(dryRun ? PlanEntry::inFull : PlanEntry::of).toList(),
        remarks,
        proposal.possible(),
        () -> {
          String typed = typedFor(proposal);
          given = true;
          return print.apply(proposal.apply(reason, typed, new ProgressLines(Terminal.of(spec))));
        });
  }

  /** For a change to this machine's own files, such as a profile. */
  public Exit ask(Message title, List<PlanEntry> plan, Supplier<Exit> change) {
    return ask(
        title,
        plan,
        List.of(),
        plan.isEmpty() || !plan.stream().allMatch(PlanEntry::isBlocked),
        change);
  }

  private Exit ask(
      Message title,
      List<PlanEntry> plan,
      List<Message> remarks,
      boolean possible,
      Supplier<Exit> change) {
    Terminal terminal = Terminal.of(spec);
    terminal.say(title);
    if (dryRun) {
      printAsData(plan, terminal);
      remarks.forEach(terminal::say);
      terminal.say(Message.of("cli.plan.dryRun"));
      return plan.stream().anyMatch(PlanEntry::isBlocked) ? Exit.REFUSED : Exit.DONE;
    }
    print(plan, terminal.err());
    remarks.forEach(terminal::say);
    if (!possible) {
      terminal.say(Message.of("cli.plan.allBlocked"));
      return Exit.REFUSED;
    }
    if (!yes) {
      Keyboard keyboard = terminal.keyboard().orElseThrow(() -> new Refusal("cli.plan.noTerminal"));
      String answer = keyboard.line(Message.of("cli.plan.question"));
      if (!YES.contains(answer.strip().toLowerCase(Locale.ROOT))) {
        throw new Cancelled();
      }
    }
    return change.get();
  }

  /** {@code --yes} never supplies it. */
  private String typedFor(Proposal<?> proposal) {
    if (proposal.confirmation().isEmpty()) {
      return "";
    }
    String expected = proposal.confirmation().orElseThrow();
    return confirmed != null
        ? confirmed
        : Terminal.of(spec)
            .keyboard()
            .orElseThrow(() -> new Refusal("cli.confirm.missing", expected))
            .line(Message.of("cli.confirm.question", expected));
  }

  private void printAsData(List<PlanEntry> plan, Terminal terminal) {
    if (output().isTable()) {
      print(plan, terminal.out());
    } else {
      output().rows(PLAN, plan);
    }
  }

  private Output output() {
    return ((BaseCommand) spec.userObject()).output();
  }

  private static void print(List<PlanEntry> plan, PrintWriter to) {
    plan.forEach(entry -> entry.print(to));
    to.flush();
  }
}
