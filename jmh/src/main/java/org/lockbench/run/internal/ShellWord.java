package org.lockbench.run.internal;

/** Text as one word of a command that a user may paste into a shell. */
public final class ShellWord {
  private ShellWord() {}

  public static String of(String text) {
    return text.matches("[\\w.,=+:%/-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
  }
}
