package org.lockbench.run;

import java.io.Console;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Shows how far a run has got: a bar on a terminal, and otherwise a line now and then. */
final class Progress {
  private static final int LINE_COLUMNS = 78;
  private static final int BAR_COLUMNS = 14;
  private static final Duration LINE_INTERVAL = Duration.ofSeconds(10);

  /** The share of the run that is behind it, and a line on where it is. */
  record Status(double share, String words) {}

  private final PrintWriter err;
  private final boolean terminal;
  private final long startNanos = System.nanoTime();
  private Duration nextLine = Duration.ZERO;
  private boolean drawn;

  Progress(PrintWriter err, boolean terminal) {
    this.err = err;
    this.terminal = terminal;
  }

  /** Java can ask only about standard input and output, so ask the system first. */
  static boolean standardErrorIsTerminal() {
    if ("dumb".equals(System.getenv("TERM"))) {
      return false;
    }
    try {
      String target = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
      return target.startsWith("/dev/pts/") || target.startsWith("/dev/tty");
    } catch (IOException | UnsupportedOperationException e) {
      return isTerminal(System.console());
    }
  }

  /** JDK 22 to 24 give a console even for a pipe, and JDK 17 has no method to ask. */
  private static boolean isTerminal(@Nullable Console console) {
    try {
      return console != null && (boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException e) {
      return true;
    }
  }

  synchronized void show(Status status) {
    if (terminal) {
      double share = Math.min(1, status.share());
      int filled = (int) (BAR_COLUMNS * share);
      String bar = "=".repeat(filled) + " ".repeat(BAR_COLUMNS - filled);
      draw("%3s%% [%s] %s".formatted((int) (100 * share), bar, status.words()));
      drawn = true;
    } else if (elapsed().compareTo(nextLine) >= 0) {
      err.println(status.words());
      err.flush();
      nextLine = elapsed().plus(LINE_INTERVAL);
    }
  }

  /** Makes way for other output, until the next fork starts. */
  synchronized void clear() {
    if (drawn) {
      draw("");
      drawn = false;
    }
    nextLine = Duration.ZERO;
  }

  /** Overwrites the whole line, which must not wrap, and returns to its start. */
  private void draw(String line) {
    err.print("\r" + (line + " ".repeat(LINE_COLUMNS)).substring(0, LINE_COLUMNS) + "\r");
    err.flush();
  }

  private Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - startNanos);
  }
}
