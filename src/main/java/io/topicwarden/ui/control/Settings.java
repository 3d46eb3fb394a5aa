package io.topicwarden.ui.control;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The window's memory between runs. Losing it costs nothing, so a damaged file is passed over. */
public final class Settings {
  private static final Logger LOG = LoggerFactory.getLogger(Settings.class);

  private final Path file;
  private final Properties values = new Properties();

  public static Settings in(Path folder) {
    return new Settings(folder.resolve("window.properties"));
  }

  private Settings(Path file) {
    this.file = file;
    if (Files.exists(file)) {
      try (Reader reader = Files.newBufferedReader(file)) {
        values.load(reader);
      } catch (IOException | IllegalArgumentException e) {
        LOG.warn("Ignoring {}: {}", file, e.toString());
      }
    }
  }

  public String get(String key, String otherwise) {
    return values.getProperty(key, otherwise);
  }

  public double number(String key, double otherwise) {
    try {
      double value = Double.parseDouble(get(key, ""));
      return Double.isFinite(value) ? value : otherwise;
    } catch (NumberFormatException e) {
      return otherwise;
    }
  }

  public <E extends Enum<E>> E choice(String key, E otherwise) {
    return Stream.of(otherwise.getDeclaringClass().getEnumConstants())
        .filter(constant -> constant.name().equals(get(key, "")))
        .findFirst()
        .orElse(otherwise);
  }

  public void put(String key, String value) {
    values.setProperty(key, value);
  }

  /** Sets the property to what was remembered, and remembers its changes. */
  public void bind(String key, StringProperty property) {
    property.set(get(key, property.get()));
    property.subscribe((_, value) -> put(key, value));
  }

  public void bind(String key, BooleanProperty property) {
    property.set(Boolean.parseBoolean(get(key, String.valueOf(property.get()))));
    property.subscribe((_, value) -> put(key, value.toString()));
  }

  public <E extends Enum<E>> void bindChoice(String key, ObjectProperty<E> property) {
    property.set(choice(key, property.get()));
    property.subscribe((_, value) -> put(key, value.name()));
  }

  /** Keeps where the divider was dragged to. */
  public void bindDivider(String key, SplitPane split) {
    double usual = split.getDividerPositions()[0];
    Runnable place = () -> split.setDividerPositions(Math.clamp(number(key, usual), 0.2, 0.9));
    place.run();
    split.getDividers().subscribe(place);
    split.addEventFilter(
        MouseEvent.MOUSE_RELEASED,
        _ ->
            split
                .getDividers()
                .forEach(divider -> put(key, String.valueOf(divider.getPosition()))));
  }

  public void save() {
    try {
      Files.createDirectories(file.toAbsolutePath().getParent());
      try (Writer writer = Files.newBufferedWriter(file)) {
        values.store(writer, null);
      }
    } catch (IOException e) {
      LOG.warn("Cannot save {}: {}", file, e.toString());
    }
  }
}
