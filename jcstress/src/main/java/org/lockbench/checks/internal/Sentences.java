package org.lockbench.checks.internal;

/** Prose for a terminal. */
public final class Sentences {
  private Sentences() {}

  /** Breaks lines at spaces, so that they fit 100 columns when indented. */
  public static String wrap(String text) {
    return text.replaceAll("(?m)(?=.{97})(.{1,96}) +", "$1\n");
  }
}
