package io.topicwarden.ui;

import io.topicwarden.testing.ConsolesTest;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A test with consoles, and a window that is open for as long as it runs. */
public abstract class WindowJourneyTest extends ConsolesTest {
  protected TestWindow window;

  @BeforeEach
  protected void openWindow(@TempDir Path home) {
    window = new TestWindow(home);
  }

  @AfterEach
  protected void closeWindow() {
    window.close();
  }
}
