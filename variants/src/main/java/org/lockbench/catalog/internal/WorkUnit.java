package org.lockbench.catalog.internal;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.util.Arrays;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.shmem.SharedMemory;

/** How long a work unit takes here. A runner times it once, and tells its forks. */
public final class WorkUnit {
  public static final String PROPERTY = "lockbench.workUnitNanos";

  /** Long enough to hide the clock, and so short that few samples are preempted. */
  private static final int UNITS_PER_SAMPLE = 20_000;

  private static final int SAMPLES_PER_ROUND = 101;
  private static final int FEWEST_ROUNDS = 50;
  private static final Duration SHORTEST = Duration.ofMillis(250);

  private static double nanos;

  private WorkUnit() {}

  /** The same for the life of this JVM. */
  public static synchronized double nanos() {
    if (nanos == 0) {
      String told = System.getProperty(PROPERTY);
      nanos = told == null ? measure() : Double.parseDouble(told);
    }
    return nanos;
  }

  /** The best round, since the first ones run before the JIT has compiled the loop. */
  private static double measure() {
    Backend backend = new Backends(SharedMemory.compact(), 1, /* seed= */ 0).get(0);
    long best = Long.MAX_VALUE;
    long end = System.nanoTime() + SHORTEST.toNanos();
    for (int round = 0; round < FEWEST_ROUNDS || System.nanoTime() - end < 0; round++) {
      best = Math.min(best, medianSample(backend));
    }
    return BigDecimal.valueOf((double) best / UNITS_PER_SAMPLE)
        .round(new MathContext(3))
        .doubleValue();
  }

  private static long medianSample(Backend backend) {
    long[] samples = new long[SAMPLES_PER_ROUND];
    for (int sample = 0; sample < samples.length; sample++) {
      long start = System.nanoTime();
      backend.work(UNITS_PER_SAMPLE);
      samples[sample] = System.nanoTime() - start;
    }
    Arrays.sort(samples);
    return samples[samples.length / 2];
  }
}
