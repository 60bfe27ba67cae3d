package org.lockbench.run.internal;

import java.util.List;

/** Text as one word of a command that a user may paste into a shell. */
public final class ShellWord {
  private ShellWord() {}

  public static String line(List<String> words) {
    return String.join(" ", words.stream().map(ShellWord::of).toList());
  }

  public static String of(String text) {
    return text.matches("[\\w.,=+:%/-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
  }
}
