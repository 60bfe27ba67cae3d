package org.lockbench.cli;

import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lockbench.benchmarks.internal.CpuPlacement;
import org.lockbench.internal.UsageException;
import picocli.CommandLine.Option;

/** The options that choose how forks are taken. A prediction has no use for them. */
final class MethodOptions {
  private static final Pattern TIME =
      Pattern.compile(
          "(?:(%1$s)h)?(?:(%1$s)m(?:in)?)?(?:(%1$s)s)?".formatted("\\d{1,6}(?:\\.\\d{1,3})?"));
  private static final Duration LONGEST_TIME = Duration.ofDays(7);

  @Option(
      names = "--budget",
      paramLabel = "TIME",
      description =
          "How long to go on while rows are undecided, such as 90s, 5m or 1h. Default: 4m40s for each"
              + " subject, and 5m45s for the whole tour.")
  private @Nullable String budget;

  @Option(
      names = "--unpaired",
      description = "Run ordinary JMH forks one after another, instead of JVMs that take turns.")
  private boolean unpaired;

  @Option(
      names = "--cpus",
      paramLabel = "LIST",
      description = "Keep the threads on these CPUs, such as 0-3,8. Linux only.")
  private @Nullable String cpuList;

  @Option(
      names = "--placement",
      paramLabel = "POLICY",
      description =
          "Pin threads: compact fills cores and sockets, spread goes round them, and none leaves it"
              + " to the system. Default: compact with --cpus, and otherwise none.")
  private @Nullable String policy;

  boolean anyGiven() {
    return budget != null || unpaired || placed();
  }

  boolean unpaired() {
    return unpaired;
  }

  boolean placed() {
    return cpuList != null || policy != null;
  }

  CpuPlacement placement() {
    return CpuPlacement.of(policy, cpuList);
  }

  @Nullable Duration budget() {
    return budget == null ? null : parse("--budget", budget);
  }

  static Duration parse(String option, String text) {
    Matcher parts = TIME.matcher(text.toLowerCase(Locale.ROOT).replace(" ", ""));
    if (text.isBlank() || !parts.matches()) {
      throw new UsageException(
          option + " takes a time with its unit, such as 90s, 5m or 1h30m, not '" + text + "'");
    }
    double seconds = 0;
    for (int unit = 1; unit <= parts.groupCount(); unit++) {
      seconds =
          seconds * 60 + (parts.group(unit) == null ? 0 : Double.parseDouble(parts.group(unit)));
    }
    if (seconds < 1 || seconds > LONGEST_TIME.toSeconds()) {
      throw new UsageException(
          "%s must be from 1s to %sh, not %s".formatted(option, LONGEST_TIME.toHours(), text));
    }
    return Duration.ofMillis(Math.round(seconds * 1000));
  }
}
