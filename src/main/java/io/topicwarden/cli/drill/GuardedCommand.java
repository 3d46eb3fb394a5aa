package io.topicwarden.cli.drill;

import picocli.CommandLine.Option;

/** A command that lets test traffic flow, and searches production for it meanwhile. */
abstract class GuardedCommand<R> extends DrillChangeCommand<R> {
  @Option(
      names = "--marker",
      paramLabel = "TEXT",
      description =
          "Text in every test record's key or value, by which a leak shows that has lost its flag.")
  String marker = "";

  @Option(
      names = "--acknowledge-findings",
      description = "Go ahead in spite of what the check finds.")
  boolean acknowledged;

  /** Ending the process alone would leave the drill running. */
  @Override
  protected final boolean mustWindDown() {
    return consent().isGiven();
  }
}
