package org.lockbench.duel.internal;

import java.time.Duration;
import java.util.List;

/**
 * What a fork has shown of itself so far.
 *
 * @param fixtures whether it sets up or tears down in each iteration
 * @param measurement with the lead
 * @param rest how long it waited for its rivals' counted turns
 * @param cpuAtRest what it used meanwhile
 */
record Showing(
    Contender contender,
    Script script,
    boolean fixtures,
    List<Lap> warmup,
    List<Lap> measurement,
    Duration rest,
    Duration cpuAtRest) {

  List<Lap> counted() {
    return measurement.subList(script.lead(), script.lead() + script.counted());
  }

  /** The JIT's work during the counted iterations. */
  Duration compiled() {
    List<Lap> before = script.lead() > 0 ? measurement.subList(0, script.lead()) : warmup;
    return Duration.ofMillis(compileMillis(counted()) - compileMillis(before));
  }

  private static long compileMillis(List<Lap> laps) {
    return laps.isEmpty() ? 0 : laps.get(laps.size() - 1).compileMillis();
  }
}
