package org.lockbench.run.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps standard output for results. Whatever else goes to {@code System.out}, as a plug-in's
 * prints do, appears on standard error. That covers the forks, whose output JMH relays to ours.
 */
public final class StandardOutput {
  /** Code that can print only to {@code System.out}. */
  public interface Printer {
    void print() throws IOException;
  }

  private static volatile @Nullable PrintStream reserved;

  private StandardOutput() {}

  /** For a main method, before any plug-in is loaded. Results are UTF-8 in every locale. */
  public static void reserve() {
    reserved = new PrintStream(stream(), true, UTF_8);
    System.setOut(System.err);
  }

  /** The real one. */
  public static PrintStream stream() {
    PrintStream real = reserved;
    return real == null ? System.out : real;
  }

  /** Makes {@code System.out} the real one while the printer runs. */
  public static void lend(Printer printer) throws IOException {
    PrintStream before = System.out;
    System.setOut(stream());
    try {
      printer.print();
    } finally {
      System.setOut(before);
    }
  }
}
