package org.lockbench.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.stream.Stream;
import org.lockbench.internal.UsageException;

/** Chooses where results go, without overwriting any. */
public final class OutputFolders {
  private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss");

  private OutputFolders() {}

  /** An unused name under {@code results}, such as {@code results/20260301-142233-tour}. */
  public static Path fresh(String label) {
    String name = STAMP.format(LocalDateTime.now(ZoneId.systemDefault())) + "-" + label;
    Path folder = Path.of("results", name);
    for (int copy = 2; Files.exists(folder); copy++) {
      folder = Path.of("results", name + "-" + copy);
    }
    return folder;
  }

  /** A log beside the results is harmless. Anything that could be taken for a result is not. */
  public static void requireUnused(Path folder) {
    if (!Files.exists(folder)) {
      return;
    }
    if (!Files.isDirectory(folder)) {
      throw new UsageException(folder + " is not a folder");
    }
    if (Files.exists(folder.resolve(RunFolder.PLAN))) {
      throw new UsageException(
          "%s already holds a run; choose another --out, or complete it with --resume %s"
              .formatted(folder, folder));
    }
    try (Stream<Path> listing = Files.list(folder)) {
      List<Path> inTheWay = listing.filter(OutputFolders::mayHoldResults).sorted().toList();
      if (!inTheWay.isEmpty()) {
        throw new UsageException(
            inTheWay.get(0) + " is in the way; give --out a new or empty folder");
      }
    } catch (IOException e) {
      throw new UsageException("cannot read " + folder + ": " + WholeFiles.reason(e), e);
    }
  }

  private static boolean mayHoldResults(Path entry) {
    String name = String.valueOf(entry.getFileName());
    return Files.isDirectory(entry)
        ? !name.equals("lost+found")
        : name.matches(".*\\.(json|html|collapsed)");
  }

  /** Creates the folder now, so that a bad name costs no measuring. */
  public static void create(Path folder) {
    requireUnused(folder);
    try {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
    } catch (IOException e) {
      throw new UsageException("cannot create " + folder + ": " + WholeFiles.reason(e), e);
    }
    if (!Files.isWritable(folder)) {
      throw new UsageException("cannot write in " + folder + ": permission denied");
    }
  }
}
