package org.lockbench.run;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;

/**
 * A class-data archive for a run's forks. Loading classes takes a fork longer than its turns do,
 * and the archive saves a quarter of that. It holds no compiled code, and a JVM that cannot use it
 * goes without.
 */
final class ClassArchive {
  static final int SETS_TO_PAY_OFF = 6;

  private final File file =
      Path.of(System.getProperty("java.io.tmpdir"), "lockbench-classes-" + UUID.randomUUID())
          .toFile();
  private boolean tried;
  private boolean made;

  /** {@code rehearsal} runs one JVM with the flags that it is given, and throws if that fails. */
  void makeOnce(Consumer<List<String>> rehearsal) {
    if (tried) {
      return;
    }
    tried = true;
    file.deleteOnExit();
    try {
      rehearsal.accept(List.of("-XX:ArchiveClassesAtExit=" + file));
      made = file.isFile();
    } catch (RunFailure unsupportedOrNoRoom) {
      // No operation has run yet. If the variant cannot even be built, its first set says so.
    }
  }

  List<String> flags() {
    return made ? List.of("-XX:SharedArchiveFile=" + file) : List.of();
  }
}
