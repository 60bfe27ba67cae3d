package org.lockbench.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;

/** Writes a file under a hidden name and then renames it (R2). */
public final class WholeFiles {
  private WholeFiles() {}

  /** Creates missing folders too. On failure, whatever had the name before is untouched. */
  public static void write(Path file, String text) {
    Path partial =
        file.resolveSibling("." + file.getFileName() + "." + ProcessHandle.current().pid());
    try {
      Path folder = file.toAbsolutePath().resolveSibling("");
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      try (FileOutputStream out = new FileOutputStream(partial.toFile())) {
        out.write(text.getBytes(UTF_8));
        out.getFD().sync();
      }
      Files.move(partial, file, ATOMIC_MOVE);
    } catch (IOException e) {
      boolean unused = partial.toFile().delete();
      throw new RunFailure("cannot write " + file + ": " + reason(e), "", e);
    }
  }

  /** As {@link #write}, unless the file holds this text already. */
  static void update(Path file, String text) {
    try {
      if (Arrays.equals(Files.readAllBytes(file), text.getBytes(UTF_8))) {
        return;
      }
    } catch (IOException missing) {
      // The write says what is wrong, if anything is.
    }
    write(file, text);
  }

  /** The JDK's commonest file exceptions give the path as their message, and no cause. */
  static String reason(IOException e) {
    if (e instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (e instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (e instanceof FileAlreadyExistsException inTheWay) {
      return inTheWay.getFile() + " is not a folder";
    }
    if (e instanceof FileSystemException system && system.getReason() != null) {
      return system.getReason();
    }
    return String.valueOf(e.getMessage());
  }
}
