package org.lockbench.duel.internal;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.lockbench.duel.internal.guest.Note;
import org.openjdk.jmh.annotations.Mode;

/**
 * The iterations that one fork is started with. JMH cannot change them afterwards.
 *
 * @param lead how many of the measurement's first iterations are not counted
 * @param counted how many follow those
 */
record Script(Iterations warmup, Iterations measurement, int lead, int counted, Duration timeout) {
  record Iterations(int count, Duration time) {
    Duration total() {
      return time.multipliedBy(count);
    }
  }

  /** Where the benchmark is silent. JMH's own five times ten seconds would allow few pairs. */
  private static final Iterations USUAL = new Iterations(5, Duration.ofMillis(200));

  private static final Duration QUICK = Duration.ofMillis(100);
  private static final Duration TIMEOUT_OF_JMH = Duration.ofMinutes(10);
  static final int FEWEST_LEAD_TURNS = 3;
  private static final int FEWEST_TURNS_IN_AN_ITERATION = 3;

  static Script of(Contender contender, Pacing pacing, Effort effort) {
    Declared declared = contender.declared();
    Duration timeout =
        requireNonNullElse(
            effort.timeout(), requireNonNullElse(declared.timeout(), TIMEOUT_OF_JMH));
    boolean shots = contender.setting().mode() == Mode.SingleShotTime;
    Iterations usualWarmup =
        shots
            ? new Iterations(0, Duration.ZERO)
            : new Iterations(USUAL.count(), USUAL.time().multipliedBy(pacing.warmupFactor()));
    Iterations warmup = filled(declared.warmup(), usualWarmup, effort);
    if (!pacing.takesTurns()) {
      Iterations own =
          filled(declared.measurement(), shots ? new Iterations(1, Duration.ZERO) : USUAL, effort);
      return new Script(warmup, own, 0, own.count(), timeout);
    }
    int counted =
        effort.iterations()
            * (int)
                Math.max(FEWEST_TURNS_IN_AN_ITERATION, effort.iteration().dividedBy(pacing.turn()));
    // Short turns leave JMH's loops by other paths than the warm-up did, and are compiled anew.
    int lead = (int) Math.max(FEWEST_LEAD_TURNS, USUAL.time().dividedBy(pacing.turn()));
    // The trial's tear-down comes in one last turn, which does not count either.
    return new Script(
        warmup, new Iterations(lead + counted + 1, pacing.turn()), lead, counted, timeout);
  }

  private static Iterations filled(Declared.Phase declared, Iterations usual, Effort effort) {
    int count = requireNonNullElse(declared.count(), usual.count());
    Duration time = requireNonNullElse(declared.time(), usual.time());
    return effort.quick()
        ? new Iterations(Math.min(count, 1), Collections.min(List.of(time, QUICK)))
        : new Iterations(count, time);
  }

  Note brief(Contender contender) {
    Note brief =
        Note.of("trial")
            .with("name", contender.declared().name())
            .with("mode", contender.setting().mode().name())
            .with("threads", contender.setting().threads())
            .with("warmupCount", warmup.count())
            .with("warmupNanos", warmup.time().toNanos())
            .with("measurementCount", measurement.count())
            .with("measurementNanos", measurement.time().toNanos())
            .with("timeoutNanos", timeout.toNanos());
    contender
        .params()
        .forEach((name, value) -> brief.with("params", name).with("param." + name, value));
    return brief;
  }
}
