package org.lockbench.run;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.lockbench.internal.Patience;

/** How long forks take: what to tell the user to expect, and when to call one hung. */
final class Pace {
  private static final Duration START_AND_COMPILE = Duration.ofMillis(1400);
  private static final Duration COMPILE = Duration.ofMillis(500);
  private static final Duration FILL_A_POOL = Duration.ofSeconds(2);
  private static final Duration PASSING_ON = Duration.ofNanos(200_000);
  private static final Duration TIME_SLICE = Duration.ofMillis(4);
  private static final int WARM_UP_TURNS = 12;
  private static final Duration GRACE = Duration.ofSeconds(60);

  private Pace() {}

  static int cpus() {
    return Runtime.getRuntime().availableProcessors();
  }

  static Duration fork(Settings settings, int threads, int cpus) {
    Duration stretch = stretch(threads, cpus);
    return START_AND_COMPILE
        .plus(settings.warmupIteration().plus(stretch).multipliedBy(settings.warmupIterations()))
        .plus(settings.iteration().plus(stretch).multipliedBy(settings.measurementIterations()));
  }

  /** One set of JVMs that take turns for these rows. */
  static Duration set(Settings settings, List<Series> rows, int cpus) {
    long jvms = rows.stream().map(Series::params).distinct().count();
    return rows.stream()
        .map(row -> new Load(row.threads(), cpus, false, row.scenario().sharedBytes(), 1))
        .map(load -> warmUp(load).plus(turns(settings, load)))
        .reduce(START_AND_COMPILE.multipliedBy(jvms).dividedBy(2), Duration::plus);
  }

  /** All turns of one row in one set. */
  static Duration turns(Settings settings, Load load) {
    TurnLengths lengths = TurnLengths.of(load, settings.iteration(), 0);
    return handOver(load)
        .plusNanos(lengths.leadNanos() + lengths.windowNanos())
        .multipliedBy((long) lengths.turns() * settings.measurementIterations());
  }

  static Duration warmUp(Load load) {
    Duration bursts =
        Collections.min(
            List.of(
                handOver(load).multipliedBy(WARM_UP_TURNS),
                TurnWarmup.LONGEST_FOR_A_JVM.plus(handOver(load))));
    return Collections.max(List.of(bursts.plus(COMPILE), load.large() ? FILL_A_POOL : COMPILE));
  }

  /** A crowd's turn ends only when every thread has had a CPU again. */
  private static Duration handOver(Load load) {
    return load.crowded()
        ? TIME_SLICE.multipliedBy(load.threads()).dividedBy(load.cpus())
        : PASSING_ON;
  }

  /** The longest that a healthy fork goes without finishing an iteration. */
  static Duration deadline(Duration iteration, int threads, int cpus) {
    return Patience.chosen()
        .orElse(
            GRACE.plus(iteration.multipliedBy(3)).plus(stretch(threads, cpus).multipliedBy(10)));
  }

  /**
   * JMH starts and stops all threads together, so each must get a time slice first. Fitted to
   * measurements with 8 to 64 threads a CPU.
   */
  private static Duration stretch(int threads, int cpus) {
    double queued = Math.max(0, (double) threads / cpus - 1);
    return Duration.ofMillis((long) (30 * queued + 1.3 * queued * queued));
  }

  /** Rounded as a person would say it. */
  static String inWords(Duration time) {
    long seconds = Math.max(1, time.toSeconds());
    if (seconds < 100) {
      return seconds + " s";
    }
    long minutes = Math.round(seconds / 60.0);
    return minutes < 100 ? minutes + " min" : String.format(Locale.ROOT, "%.1f h", minutes / 60.0);
  }
}
