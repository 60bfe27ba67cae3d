package org.lockbench.duel.internal;

import org.lockbench.duel.internal.guest.Note;

/**
 * One JMH iteration, be it a turn or the benchmark's own.
 *
 * @param wallNanos with its set-up and tear-down
 * @param measuredNanos the part of that which JMH timed
 * @param batchNanos what one thread spent on a batch of calls, which is mostly one call
 * @param compileMillis the JIT's work since the JVM started
 */
record Lap(
    long wallNanos, double measuredNanos, double batchNanos, int batchSize, long compileMillis) {
  static Lap of(Note note) {
    long wall = note.number("wallNanos");
    double busy = Double.parseDouble(note.text("busyNanos"));
    double batch = Double.parseDouble(note.text("batchNanos"));
    int size = note.count("batchSize");
    // An iteration in which no batch was finished has no score.
    return new Lap(
        wall,
        busy > 0 ? Math.min(busy, (double) wall) : wall,
        Double.isFinite(batch) ? batch : (double) wall * size,
        size,
        note.number("compileMillis"));
  }

  double callNanos() {
    return batchNanos / batchSize;
  }
}
