package org.lockbench.locks.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.lockbench.lwlock.LockMode;
import org.lockbench.shmem.SharedMemory;

/**
 * One thread's counts. It reads the clock only once a call has begun to wait. Calls nest, as an
 * LWLock takes its own spinlock, and all that happens inside belongs to the outermost.
 */
final class Meter {
  /** What a call came to. */
  enum Outcome {
    SHARED,
    EXCLUSIVE,
    /** It acquired nothing, and counts only if it waited. */
    WAIT;

    static Outcome of(LockMode mode) {
      return mode == LockMode.SHARED ? SHARED : EXCLUSIVE;
    }
  }

  /** No free lock takes this long to acquire, and no spin loop to come round. */
  private static final long LONG_NANOS = 1000;

  private static final long NEVER = Long.MIN_VALUE;

  // Indexes into "state", which is padded so that the meters share no line.
  private static final int PAD = SharedMemory.PADDED_LINE / Long.BYTES;
  private static final int DEPTH = PAD;
  private static final int FAMILY = PAD + 1;
  private static final int CALLED_AT = PAD + 2;
  private static final int WAITING_SINCE = PAD + 3;
  private static final int PAUSED_AT = PAD + 4;
  private static final int COUNTS = PAD + 5;

  // For each family and outcome.
  private static final int CALLS = 0;
  private static final int WAITS = 1;
  private static final int NANOS = 2;
  private static final int FIGURES = 3;

  private static final int OUTCOMES = Outcome.values().length;

  private final boolean hasRivals;
  private final boolean timesEveryCall;
  private long[] state = new long[COUNTS + PAD];

  /**
   * A meter at zero.
   *
   * @param hasRivals whether any other thread runs; if none does, a long call has not waited
   * @param timesEveryCall for locks that wait unseen, outside the backend: a long call has waited
   */
  Meter(boolean hasRivals, boolean timesEveryCall) {
    this.hasRivals = hasRivals;
    this.timesEveryCall = timesEveryCall;
  }

  void beginOperation() {
    state[PAUSED_AT] = NEVER;
  }

  void begin(Object lock, String caller) {
    begin(state[DEPTH] == 0 ? LockPlaces.familyOf(lock, caller) : 0, timesEveryCall);
  }

  void begin(int family, boolean timed) {
    if (state[DEPTH]++ == 0) {
      state[FAMILY] = family;
      state[WAITING_SINCE] = NEVER;
      state[PAUSED_AT] = NEVER;
      state[CALLED_AT] = timed && hasRivals ? System.nanoTime() : NEVER;
    }
  }

  /** The calls that have begun and not ended. */
  long depth() {
    return state[DEPTH];
  }

  void end(Outcome outcome) {
    if (--state[DEPTH] > 0) {
      return;
    }
    boolean acquired = outcome != Outcome.WAIT;
    long since = state[WAITING_SINCE];
    if (since == NEVER && acquired && isLongAgo(state[CALLED_AT])) {
      since = state[CALLED_AT];
    }
    if (since != NEVER) {
      add(outcome, NANOS, System.nanoTime() - since);
      add(outcome, WAITS, 1);
    }
    if (since != NEVER || acquired) {
      add(outcome, CALLS, 1);
    }
  }

  private static boolean isLongAgo(long time) {
    return time != NEVER && System.nanoTime() - time > LONG_NANOS;
  }

  /**
   * Before a spin or a sleep. Outside any call on a lock, those that follow closely are one wait.
   */
  void beforePause(String caller) {
    if (state[DEPTH] > 0) {
      if (state[WAITING_SINCE] == NEVER) {
        state[WAITING_SINCE] = System.nanoTime();
      }
    } else if (state[PAUSED_AT] == NEVER || isLongAgo(state[PAUSED_AT])) {
      // A group's follower waits for the lock that it has just failed to get.
      if (!caller.equals("GroupList")) {
        state[FAMILY] = LockPlaces.familyOf(caller);
      }
      add(Outcome.WAIT, CALLS, 1);
      add(Outcome.WAIT, WAITS, 1);
      state[PAUSED_AT] = System.nanoTime();
    }
  }

  void afterPause() {
    if (state[DEPTH] == 0) {
      long now = System.nanoTime();
      add(Outcome.WAIT, NANOS, now - state[PAUSED_AT]);
      state[PAUSED_AT] = now;
    }
  }

  private void add(Outcome outcome, int figure, long amount) {
    int index = indexOf((int) state[FAMILY], outcome, figure);
    if (index + PAD >= state.length) {
      state = Arrays.copyOf(state, 2 * index + PAD);
    }
    state[index] += amount;
  }

  @SuppressWarnings("EnumOrdinal") // An EnumMap would box, and could not be padded.
  private static int indexOf(int family, Outcome outcome, int figure) {
    return COUNTS + (family * OUTCOMES + outcome.ordinal()) * FIGURES + figure;
  }

  /** Whatever was counted at all, by meters whose threads have ended. */
  static List<LockCount> sum(List<Meter> meters) {
    List<LockCount> counts = new ArrayList<>();
    List<String> families = LockPlaces.families();
    for (int family = 0; family < families.size(); family++) {
      for (Outcome outcome : Outcome.values()) {
        int at = indexOf(family, outcome, 0);
        counts.add(
            new LockCount(
                families.get(family),
                outcome.name().toLowerCase(Locale.ROOT),
                sum(meters, at + CALLS),
                sum(meters, at + WAITS),
                sum(meters, at + NANOS)));
      }
    }
    return counts.stream().filter(count -> count.calls() > 0).toList();
  }

  private static long sum(List<Meter> meters, int index) {
    return meters.stream()
        .mapToLong(each -> index < each.state.length ? each.state[index] : 0)
        .sum();
  }
}
