package org.lockbench.run;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * A time limit that runs only while this JVM does. It is counted in ticks of a timer, and a tick
 * that comes late shows that the JVM was suspended. Any thread may set it, and one thread ticks.
 */
final class Deadline {
  static final Duration TICK = Duration.ofSeconds(1);
  private static final Duration LATE = TICK.multipliedBy(2);

  /** Compared by identity: the same limit, set again, starts again. */
  static final class Limit {
    final Duration length;
    final OptionalLong pid;

    // Written by the ticking thread alone. The first tick ends only a part of an interval.
    private long ticks = -1;
    private boolean passed;

    private Limit(Duration length, OptionalLong pid) {
      this.length = length;
      this.pid = pid;
    }
  }

  private volatile @Nullable Limit limit;
  private volatile long lastTick;
  private volatile int lateTicks;

  Deadline(long nowNanos) {
    lastTick = nowNanos;
  }

  void set(Duration length, OptionalLong pid) {
    limit = new Limit(length, pid);
  }

  void clear() {
    limit = null;
  }

  /** Gives the limit, once, if it has passed with this tick. */
  @SuppressWarnings("NonAtomicVolatileUpdate") // One thread ticks.
  Optional<Limit> tick(long nowNanos) {
    boolean late = nowNanos - lastTick > LATE.toNanos();
    lastTick = nowNanos;
    if (late) {
      lateTicks++;
    }
    Limit current = limit;
    if (late || current == null || current.passed) {
      return Optional.empty();
    }
    current.ticks++;
    current.passed = TICK.multipliedBy(current.ticks).compareTo(current.length) >= 0;
    return current.passed ? Optional.of(current) : Optional.empty();
  }

  int lateTicks() {
    return lateTicks;
  }
}
