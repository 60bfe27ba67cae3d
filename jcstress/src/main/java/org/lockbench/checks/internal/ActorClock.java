package org.lockbench.checks.internal;

import java.util.Arrays;

/**
 * Notes when each actor of a JCStress test enters and leaves each sample. Every actor visits the
 * samples in the same order and writes only to its own log, so timing adds no traffic and no fence
 * between them. All accesses are plain: starting and joining the actors' threads orders them.
 */
public final class ActorClock {
  /** Later samples of a round go untimed, and so never count as overlapped. */
  private static final int MAX_SAMPLES = 1 << 18;

  /** Where a log keeps its length, a padded line away from the array's header. */
  private static final int LENGTH = 16;

  private static final int FIRST = LENGTH + 1;

  /** By actor: the times of entering and of leaving, in turn. */
  private static long[][] logs = {};

  private ActorClock() {}

  /** Forgets the last round. Call while no actor runs. */
  public static void reset(int actors) {
    if (logs.length != actors) {
      logs = new long[actors][FIRST + 2 * MAX_SAMPLES];
    }
    for (long[] log : logs) {
      log[LENGTH] = 0;
    }
  }

  /** An actor calls this just before and just after its part of a sample. */
  public static void tick(int actor) {
    long[] log = logs[actor];
    int length = (int) log[LENGTH];
    if (length < 2 * MAX_SAMPLES) {
      log[FIRST + length] = System.nanoTime();
      log[LENGTH] = length + 1L;
    }
  }

  /** The samples in which all the actors were under way at one moment. Call once they are done. */
  public static long overlaps() {
    long length = Arrays.stream(logs).mapToLong(log -> log[LENGTH]).min().orElse(0);
    long overlaps = 0;
    for (int entry = FIRST; entry + 1 < FIRST + length; entry += 2) {
      long lastIn = Long.MIN_VALUE;
      long firstOut = Long.MAX_VALUE;
      for (long[] log : logs) {
        lastIn = Math.max(lastIn, log[entry]);
        firstOut = Math.min(firstOut, log[entry + 1]);
      }
      overlaps += lastIn < firstOut ? 1 : 0;
    }
    return overlaps;
  }
}
