package org.lockbench.duel.internal;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;

/** Finds the ways in which a pacing would mislead. Each looks at one fork alone (D4). */
final class Objections {
  /** A reason to measure otherwise, as a clause, and how. */
  record Objection(String reason, Pacing remedy) {
    String describe(Pacing before) {
      if (remedy.equals(before)) {
        return reason;
      }
      if (remedy.warmupFactor() != before.warmupFactor()) {
        return reason + ", so its warm-up is " + remedy.warmupFactor() + " times as long";
      }
      return reason
          + (remedy.takesTurns()
              ? ", so turns last " + remedy.turnMillis() + " ms"
              : ", so whole forks alternate, which is noisier than turns");
    }
  }

  private static final long TURN_OF_ONE_THREAD = 5;
  private static final long TURN_OF_SEVERAL = 10;

  /** A long wait needs room to show in the percentiles. */
  private static final long TURN_FOR_SAMPLES = 30;

  private static final long TURN_FOR_AFTERWORK = 100;

  /** The machine changes within longer turns as it does between forks. */
  private static final long LONGEST_TURN = 500;

  private static final int MOST_JVMS = 16;
  private static final int LARGEST_WARMUP_FACTOR = 50;
  private static final int FEWEST_OPERATIONS = 3;
  private static final double HARMLESS_AFTERWORK = 0.05;
  private static final double CONSTANT_AFTERWORK = 0.3;

  /** A few ticks of the process's CPU clock. */
  private static final Duration LEAST_AFTERWORK = Duration.ofMillis(40);

  private static final double HARMLESS_COMPILING = 0.25;

  /** The machine alone changes a score by less. */
  private static final double DISAGREEMENT = 2;

  private static final Pattern HEAP = Pattern.compile("-Xm[sx](\\d{1,12})([mMgG])");

  private Objections() {}

  static Pacing usual(Contender.Setting setting, Effort effort) {
    long turn = setting.threads() == 1 ? TURN_OF_ONE_THREAD : TURN_OF_SEVERAL;
    return new Pacing(
        effort.wholeForks() ? 0 : setting.mode() == Mode.SampleTime ? TURN_FOR_SAMPLES : turn, 1);
  }

  /** Those that need no fork. */
  static Optional<Objection> beforehand(List<Contender> rivals, Pacing pacing, Effort effort) {
    Contender.Setting setting = rivals.get(0).setting();
    String reason = "";
    if (setting.mode() == Mode.SingleShotTime) {
      reason = "a single shot cannot be cut into turns";
    } else if (setting.threads() > effort.cpus()) {
      reason = "it has more threads than there are CPUs";
    } else if (rivals.stream()
        .anyMatch(each -> Integer.valueOf(0).equals(each.declared().warmup().count()))) {
      reason = "it asks to be measured without a warm-up";
    } else if (rivals.size() > MOST_JVMS
        || rivals.stream().mapToLong(Objections::heapBytes).sum() > effort.memoryBytes() * 3 / 4) {
      reason = "its " + rivals.size() + " JVMs may not fit into memory together";
    }
    return reason.isEmpty() || !pacing.takesTurns()
        ? Optional.empty()
        : Optional.of(new Objection(reason, pacing.inWholeForks()));
  }

  private static long heapBytes(Contender contender) {
    return contender.declared().flags().stream()
        .map(HEAP::matcher)
        .filter(Matcher::matches)
        .mapToLong(
            size ->
                Long.parseLong(size.group(1)) << (size.group(2).equalsIgnoreCase("g") ? 30 : 20))
        .max()
        .orElse(0);
  }

  /** After the first few turns. The least of them is the one that no neighbour delayed. */
  static Optional<Objection> toTheTurnsLength(Showing fork, Pacing pacing) {
    double turn = pacing.turn().toNanos();
    double operation = fork.measurement().stream().mapToDouble(Lap::batchNanos).min().orElse(0);
    double beyond =
        fork.measurement().stream().mapToLong(Lap::wallNanos).min().orElse(0) - turn - operation;
    // Twice what is needed, so that the next set does not object again.
    double forOperations =
        FEWEST_OPERATIONS * operation > turn ? 2 * FEWEST_OPERATIONS * operation : 0;
    double forFixtures = beyond > turn ? 4 * beyond : 0;
    if (forOperations == 0 && forFixtures == 0) {
      return Optional.empty();
    }
    long millis = (long) Math.ceil(Math.max(forOperations, forFixtures) / 1e6);
    return Optional.of(
        new Objection(
            forOperations >= forFixtures
                ? "an operation takes " + inMillis(operation)
                : (fork.fixtures() ? "setting up and tearing down" : "starting and ending")
                    + " an iteration takes "
                    + inMillis(beyond),
            millis > LONGEST_TURN ? pacing.inWholeForks() : pacing.withTurn(millis)));
  }

  /** After all turns. Such work would be charged to the rival, and not to its owner. */
  static Optional<Objection> toWorkAtRest(Showing fork, Pacing pacing) {
    Duration work = fork.cpuAtRest().minus(fork.compiled());
    double share = (double) work.toNanos() / Math.max(1, fork.rest().toNanos());
    if (work.compareTo(LEAST_AFTERWORK) < 0 || share < HARMLESS_AFTERWORK) {
      return Optional.empty();
    }
    boolean hopeless = share > CONSTANT_AFTERWORK || pacing.turnMillis() >= TURN_FOR_AFTERWORK;
    return Optional.of(
        new Objection(
            "its JVM goes on working in its rivals' turns, with %s%% of a CPU"
                .formatted(Math.round(100 * share)),
            hopeless ? pacing.inWholeForks() : pacing.withTurn(TURN_FOR_AFTERWORK)));
  }

  /**
   * After all turns. Turns are slower if the rivals empty the caches. They are also faster if the
   * warm-up was not over, so that counts only where each turn resets the state.
   */
  static Optional<Objection> toTheTurnsScore(Showing fork, Pacing pacing) {
    if (fork.warmup().isEmpty() || fork.script().warmup().time().compareTo(pacing.turn()) <= 0) {
      return Optional.empty();
    }
    double own = fork.warmup().get(fork.warmup().size() - 1).callNanos();
    List<Lap> turns = fork.counted();
    double inTurns =
        turns.stream().mapToDouble(Lap::measuredNanos).sum()
            / turns.stream().mapToDouble(lap -> lap.measuredNanos() / lap.callNanos()).sum();
    boolean slower = inTurns > DISAGREEMENT * own;
    if (!slower && !(fork.fixtures() && own > DISAGREEMENT * inTurns)) {
      return Optional.empty();
    }
    return Optional.of(
        new Objection(
            String.format(
                Locale.ROOT,
                "it is %.1f times %s in short turns than in long iterations",
                Math.max(inTurns / own, own / inTurns),
                slower ? "slower" : "faster"),
            slower && !fork.fixtures() && pacing.turnMillis() < TURN_FOR_AFTERWORK
                ? pacing.withTurn(TURN_FOR_AFTERWORK)
                : pacing.inWholeForks()));
  }

  /** After all iterations. A warm-up that the benchmark chose is left as it is. */
  static Optional<Objection> toTheWarmup(Showing fork, Pacing pacing) {
    double measured = fork.counted().stream().mapToLong(Lap::wallNanos).sum();
    if (fork.contender().setting().mode() == Mode.SingleShotTime
        || fork.warmup().isEmpty()
        || fork.compiled().toNanos() < HARMLESS_COMPILING * measured) {
      return Optional.empty();
    }
    String reason = "the JIT is still at work after the warm-up";
    int factor = Math.min(LARGEST_WARMUP_FACTOR, 4 * pacing.warmupFactor());
    return Optional.of(
        fork.contender().declared().warmup().time() == null
            ? new Objection(reason, new Pacing(pacing.turnMillis(), factor))
            : new Objection(reason + "; lengthen its @Warmup", pacing));
  }

  private static String inMillis(double nanos) {
    return String.format(Locale.ROOT, nanos < 1e7 ? "%.1f ms" : "%.0f ms", nanos / 1e6);
  }
}
