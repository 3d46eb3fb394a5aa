package io.topicwarden.ui;

import io.topicwarden.common.text.Messages;
import io.topicwarden.sandbox.demo.OrderDemo;
import io.topicwarden.ui.control.Theme;
import io.topicwarden.ui.policy.SetUpDialog;
import io.topicwarden.ui.screen.Destination;
import io.topicwarden.ui.shell.Appearance;
import io.topicwarden.ui.topics.TopicAction;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Saves each screen and dialog of the sandbox in both themes and languages, under {@code
 * target/screens/tour}, and lists the words that are cut off: {@code mvn test -Dtest=ScreenTour}.
 */
class ScreenTour {
  private static final String BUSY = "order.invoice.paid.v3";
  private static final String RETAINED = "order.invoice.paid.v1";

  private final Set<String> listed = new HashSet<>();
  private TestWindow window;
  private Appearance.Language language;

  @ParameterizedTest
  @EnumSource(names = {"ENGLISH", "CHINESE"})
  void visitThemAll(Appearance.Language spoken, @TempDir Path home) {
    language = spoken;
    try (TestWindow opened = new TestWindow(home)) {
      window = opened.language(spoken);
      welcome();
      window.openSandbox();
      overview();
      topics();
      orphans();
      governance();
      drill();
    }
  }

  private void welcome() {
    take("welcome").click("#add-cluster");
    dialog("editor");
  }

  private void overview() {
    window.go(Destination.OVERVIEW);
    take("overview").click("#todo-owners");
    dialog("owners").run(() -> SetUpDialog.show(window.session(), true, () -> {}));
    dialog("set-up").press(KeyCode.F1);
    dialog("keys");
  }

  private void topics() {
    window.go(Destination.TOPICS);
    take("topics").run(() -> window.session().showTopic("order.invoice.paid.v2"));
    take("topic-deprecated").run(() -> window.session().showTopic(BUSY));
    take("topic-active").run(() -> window.session().showTopic(RETAINED));
    take("topic-retained").click("#new-topic").type("#name", "order.invoice.send.v1");
    dialog("new-topic");
    ask(TopicAction.DEPRECATE, BUSY);
    ask(TopicAction.CHANGE, BUSY);
    ask(TopicAction.NEW_VERSION, BUSY);
    ask(TopicAction.OWN, BUSY);
    ask(TopicAction.RETAIN, "order.invoice.paid.v2");
    ask(TopicAction.BLACKOUT, RETAINED);
    ask(TopicAction.DELETE, RETAINED);
  }

  private void orphans() {
    window.go(Destination.ORPHANS).click("library.hold.expired.v1");
    take("orphans").click("#tab-watching");
    take("watching").click("#orphan-timer");
    dialog("timer").click("#orphan-import").click(Messages.text("orphan.ui.imports"));
    dialog("imports");
  }

  private void governance() {
    window.go(Destination.APPROVALS).settle().run(this::selectFirstRow);
    take("approvals").click("#approve");
    dialog("approve").go(Destination.AUDIT).settle().run(this::selectFirstRow);
    take("audit").go(Destination.POLICY);
    take("policy");
  }

  private void drill() {
    window.go(Destination.DRILLS);
    take("drills").click("#new-drill").click("#paste");
    window.type("#pasted", String.join("\n", OrderDemo.TOPICS)).click("#confirm");
    take("select").click("#next").find("#mirror");
    take("preview").click("#mirror").type("#drill-name", "peak");
    take("mirror").click("#confirm").find("#next");
    take("mirrored").click("#next").sees("order-shipping");
    take("chain").click("#probe").type("#probe-value", "test-order 1");
    dialog("probe").click("#watch");
    dialog("watch").click("#next");
    take("cleanup");
  }

  private void selectFirstRow() {
    Visible.nodes()
        .filter(TableView.class::isInstance)
        .findFirst()
        .ifPresent(table -> ((TableView<?>) table).getSelectionModel().select(0));
  }

  private void ask(TopicAction action, String topic) {
    window.run(() -> action.ask(window.session(), List.of(topic)));
    dialog(action.name().toLowerCase(Locale.ROOT));
  }

  private TestWindow dialog(String name) {
    return take(name).press(KeyCode.ESCAPE);
  }

  private TestWindow take(String name) {
    String file = "tour/" + name + "-" + language.name().toLowerCase(Locale.ROOT);
    window.settle().theme(Theme.DARK).screenshot(file + "-dark");
    window.theme(Theme.LIGHT).screenshot(file + "-light");
    window.get(CutText::inSight).stream()
        .filter(listed::add)
        .forEach(cut -> System.out.println("Cut in " + file + ": " + cut));
    return window;
  }
}
