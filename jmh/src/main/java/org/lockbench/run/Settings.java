package org.lockbench.run;

import java.time.Duration;
import java.util.List;
import org.lockbench.internal.UsageException;
import org.lockbench.results.internal.RunJson;

/**
 * How each cell of a run is measured.
 *
 * @param quick whether forks are cut so short that they show only that everything runs
 * @param latency whether each cell is also measured in JMH's sample mode
 * @param seed decides the order of the forks and of their turns
 */
public record Settings(int forks, Duration iteration, boolean quick, boolean latency, long seed) {
  static final int MAX_FORKS = 1000;
  private static final Duration LONGEST_ITERATION = Duration.ofMinutes(10);

  public static final Settings DEFAULT = new Settings(10, Duration.ofMillis(200), false, false, 1);
  public static final Settings QUICK = new Settings(1, Duration.ofMillis(100), true, false, 1);

  public Settings {
    if (forks < 1 || forks > MAX_FORKS) {
      throw new UsageException("--forks must be from 1 to " + MAX_FORKS + ", not " + forks);
    }
    if (iteration.toMillis() < 1 || iteration.compareTo(LONGEST_ITERATION) > 0) {
      throw new UsageException(
          "--iteration-ms must be from 1 to %s, not %s"
              .formatted(LONGEST_ITERATION.toMillis(), iteration.toMillis()));
    }
  }

  static Settings of(RunJson.Planned stored) {
    return new Settings(
        stored.forks(),
        Duration.ofMillis(stored.iterationMillis()),
        stored.quick(),
        stored.latency(),
        stored.seed());
  }

  RunJson.Planned planning(
      String command, List<RunJson.Subject> subjects, List<RunJson.Cell> cells) {
    return new RunJson.Planned(
        command, quick, forks, iteration.toMillis(), latency, seed, subjects, cells);
  }

  public Settings withForks(int count) {
    return new Settings(count, iteration, quick, latency, seed);
  }

  /** The fork has had the operation compiled by then. These are for JMH's own loop. */
  int warmupIterations() {
    return 2;
  }

  Duration warmupIteration() {
    return Duration.ofMillis(Math.max(1, iteration.toMillis() / 5));
  }

  int measurementIterations() {
    return quick ? 2 : 3;
  }
}
