package org.lockbench.run.internal;

import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** JVM flags as a shared result may show them (R5). */
public final class Anonymous {
  /** Such flags are the run's own business, and stay out of its results. */
  private static final Pattern CLASS_ARCHIVE =
      Pattern.compile("-XX:SharedArchiveFile=.*lockbench-classes-.*");

  private static final String HIDDEN = "(hidden)";

  /** Properties and agents take host names and passwords, so only plain settings are kept. */
  private static final Pattern FREE_TEXT =
      Pattern.compile("(-D[^=]*=|-agentlib:[^=]*=|-agentpath:|-javaagent:|-XX:On\\w+=)(?s:(.*))");

  private static final Pattern PLAIN_SETTING = Pattern.compile("true|false|\\d{0,9}[kmgKMG]?");
  private static final Pattern PATH = Pattern.compile("(?s)[^=:]*[/\\\\].*");

  private Anonymous() {}

  public static List<String> flags(Collection<String> flags) {
    return flags.stream()
        .filter(flag -> !flag.startsWith("-Dlockbench."))
        .filter(CLASS_ARCHIVE.asMatchPredicate().negate())
        .map(Anonymous::flag)
        .toList();
  }

  private static String flag(String flag) {
    Matcher text = FREE_TEXT.matcher(flag);
    if (text.matches() && !flag.startsWith("-Djmh.executor=")) {
      return PLAIN_SETTING.matcher(text.group(2)).matches() ? flag : text.group(1) + HIDDEN;
    }
    return PATH.matcher(flag).replaceFirst(HIDDEN);
  }
}
