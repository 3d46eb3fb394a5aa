package io.topicwarden.ui.topics;

import static java.util.stream.Collectors.joining;

import io.topicwarden.cluster.Lookup;
import io.topicwarden.common.export.Csv;
import io.topicwarden.common.text.Messages;
import io.topicwarden.common.text.Units;
import io.topicwarden.lifecycle.TopicState;
import io.topicwarden.naming.NameProblem;
import io.topicwarden.ui.control.Column;
import io.topicwarden.workspace.TopicRow;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The table's columns, and the same facts as raw values for an export. */
final class TopicColumns {
  /** Below this width, all columns together leave too little for a name. */
  private static final double ROOMY = 880;

  private TopicColumns() {}

  static List<Column<TopicLine>> all(Clock clock, Function<TopicRow, Lookup<Long>> retention) {
    return List.of(
        Column.text("topics.column.topic", TopicLine::name)
            .shownIn(MarkedName::new, MarkedName::show)
            .grow(300),
        Column.badge("topics.column.state", TopicLine::stateLook)
            .sortedBy(
                line ->
                    line.row()
                        .state()
                        .filter(_ -> line.business())
                        .map(List.of(TopicState.values())::indexOf)
                        .orElse(-1))
            .fixed(110),
        Column.badge("topics.column.naming", TopicLine::namingLook)
            .sortedBy(
                line ->
                    line.row()
                        .naming()
                        .map(
                            verdict ->
                                verdict.valid() ? "~" : verdict.problems().getFirst().code().name())
                        .orElse("~~"))
            .fixed(106),
        Column.text("topics.column.owner", TopicLine::owner).width(100).foldedBelow(ROOMY),
        number(
                "topics.column.partitions",
                line -> line.row().partitions().map(Long::valueOf),
                String::valueOf)
            .fixed(54)
            .foldedBelow(ROOMY),
        number(
                "topics.replicas",
                line -> line.row().replicationFactor().map(Long::valueOf),
                String::valueOf)
            .hidden(),
        number("topics.column.size", line -> line.row().sizeBytes(), Units::bytes).fixed(66),
        Column.look("topics.column.read", (TopicLine line) -> line.readLook(clock.instant()))
            .sortedBy(line -> line.lastRead().orElse(Instant.MIN))
            .right()
            .fixed(96),
        Column.look(
                "topics.written",
                (TopicLine line) ->
                    line.figure(
                        line.lastWrite(),
                        last -> last.map(at -> Units.ago(at, clock.instant()).text()).orElse("-")))
            .sortedBy(line -> line.lastWrite().value().flatMap(last -> last).orElse(Instant.MIN))
            .right()
            .fixed(96),
        number(
                "topics.column.groups",
                line -> line.row().groups().map(groups -> (long) groups.size()),
                String::valueOf)
            .hidden(),
        number(
                "topics.column.retention",
                line -> retention.apply(line.row()),
                millis ->
                    millis < 0
                        ? Messages.text("change.unlimited")
                        : Units.shortDuration(Duration.ofMillis(millis)).text())
            .hidden(),
        Column.text(
                "topics.column.deletable",
                (TopicLine line) -> line.row().deletableFrom().map(Units::date).orElse(""))
            .hidden(),
        Column.badge("topics.column.limits", TopicLine::limitsLook).fixed(106).hidden(),
        Column.text("overview.owners.domain", TopicLine::domain).hidden());
  }

  static String csv(List<TopicLine> lines) {
    return Csv.table(
        List.of(
            "name",
            "kind",
            "state",
            "naming",
            "flags",
            "owner",
            "partitions",
            "replicationFactor",
            "sizeBytes",
            "lastRead"),
        lines.stream().map(TopicColumns::cells).toList());
  }

  private static List<?> cells(TopicLine line) {
    TopicRow row = line.row();
    return List.of(
        row.name(),
        row.kind().kind(),
        orBlank(row.state().filter(_ -> line.business())),
        orBlank(
            row.naming()
                .map(
                    verdict ->
                        verdict.valid()
                            ? "VALID"
                            : spaced(verdict.problems().stream().map(NameProblem::code)))),
        spaced(row.flags().stream()),
        line.owner(),
        orBlank(row.partitions().value()),
        orBlank(row.replicationFactor().value()),
        orBlank(row.sizeBytes().value()),
        orBlank(line.lastRead()));
  }

  private static String spaced(Stream<? extends Enum<?>> constants) {
    return constants.map(Enum::name).collect(joining(" "));
  }

  private static String orBlank(Optional<?> value) {
    return value.map(Object::toString).orElse("");
  }

  private static Column<TopicLine> number(
      String key, Function<TopicLine, Lookup<Long>> value, Function<Long, String> format) {
    return Column.look(key, (TopicLine line) -> line.figure(value.apply(line), format))
        .sortedBy(line -> value.apply(line).value().orElse(Long.MIN_VALUE))
        .right();
  }
}
