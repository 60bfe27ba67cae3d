package org.lockbench.manual;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The manual's files, as seen from the module's folder, in which Maven runs the tests. */
final class Pages {
  static final Path ROOT = Path.of("..");

  private Pages() {}

  /** With Unix line ends, whatever git checked out. */
  static String read(Path page) throws IOException {
    return Files.readString(page).replace("\r\n", "\n");
  }
}
