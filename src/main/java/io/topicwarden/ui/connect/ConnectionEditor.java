package io.topicwarden.ui.connect;

import io.topicwarden.common.text.Message;
import io.topicwarden.common.work.BadInput;
import io.topicwarden.profile.Home;
import io.topicwarden.profile.Profile;
import io.topicwarden.profile.ProfileDraft;
import io.topicwarden.profile.Profiles;
import io.topicwarden.ui.connect.EditorPages.Page;
import io.topicwarden.ui.control.Faults;
import io.topicwarden.ui.control.Fxml;
import io.topicwarden.ui.control.Nodes;
import io.topicwarden.ui.control.Sheet;
import io.topicwarden.ui.control.Tabs;
import io.topicwarden.ui.control.Ui;
import io.topicwarden.workspace.IntegrationSettings;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Adds or edits a profile. */
public final class ConnectionEditor {
  private final Ui ui;
  private final Home home;
  private final Profiles profiles;
  private final Optional<Profile> existing;
  private final Consumer<Profile> saved;

  public ConnectionEditor(
      Ui ui, Home home, Profiles profiles, Optional<Profile> existing, Consumer<Profile> saved) {
    this.ui = ui;
    this.home = home;
    this.profiles = profiles;
    this.existing = existing;
    this.saved = saved;
  }

  public void show() {
    ui.tasks()
        .quietly(
            () -> new ConnectionForm(current(), profiles.usualPlace(), profiles.importer()),
            this::show,
            Faults::raise);
  }

  /** Read again, because opening the cluster may have pinned its id since. */
  private Profile current() {
    return existing
        .map(profile -> profiles.store().byId(profile.id()).orElse(profile))
        .orElseGet(() -> Profile.of("", ""));
  }

  private void show(ConnectionForm form) {
    Sheet sheet =
        new Sheet(
                ui,
                existing
                    .map(profile -> Message.of("connect.edit", profile.name()))
                    .orElse(Message.of("connect.add")))
            .width(840);
    Map<Enum<?>, Node> pages = new EditorPages(new Fields(ui, form), home).all();
    ObjectProperty<Enum<?>> page = new SimpleObjectProperty<>(Page.CONNECTION);
    Button importer =
        Nodes.button(
            Message.of("connect.import.open"),
            () ->
                new ImportDialog(
                        ui,
                        profiles.importer(),
                        config -> {
                          form.importFrom(config);
                          page.set(
                              config.isOnlyCertificates() ? Page.CERTIFICATES : Page.CONNECTION);
                        })
                    .show());
    importer.setGraphic(new FontIcon(Feather.DOWNLOAD));
    sheet.label(importer).add(tabs(List.copyOf(pages.keySet()), page), stack(pages, page));
    sheet.button(
        Message.of("connect.test"),
        () -> withDraft(sheet, form, draft -> DiagnosisDialog.show(ui, profiles, draft)));
    sheet.button(
        Message.of("connect.save"),
        () -> withDraft(sheet, form, draft -> save(sheet, draft)),
        "accent");
    sheet.show();
  }

  private static Node tabs(List<Enum<?>> pages, ObjectProperty<Enum<?>> page) {
    HBox bar = new HBox();
    var _ = new Tabs<>(bar, pages, EditorPages::title, page);
    bar.getStyleClass().add("editor-tabs");
    bar.getStylesheets().add(Fxml.stylesheet("connect"));
    return bar;
  }

  /** Stacked, so that the dialog keeps its height and the tabs stay under the mouse. */
  private static Node stack(Map<Enum<?>, Node> pages, ObjectProperty<Enum<?>> current) {
    StackPane stack = new StackPane();
    pages.forEach(
        (page, content) -> {
          content.visibleProperty().bind(current.isEqualTo(page));
          stack.getChildren().add(content);
        });
    return stack;
  }

  private static void withDraft(Sheet sheet, ConnectionForm form, Consumer<ProfileDraft> action) {
    try {
      sheet.notice().clear();
      action.accept(form.draft());
    } catch (BadInput e) {
      sheet.notice().fail(e);
    }
  }

  private void save(Sheet sheet, ProfileDraft draft) {
    sheet.change(
        Message.of("connect.saving"),
        _ -> {
          IntegrationSettings.check(draft.integrations());
          profiles.save(draft.profile(), draft.typed());
          return draft.profile();
        },
        profile -> {
          sheet.close();
          saved.accept(profile);
        });
  }
}
