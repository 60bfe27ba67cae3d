package org.lockbench.benchmarks.internal;

import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.lockbench.workload.Trial;

/**
 * One turn as its threads share it. The thread in slot 0 leads.
 *
 * <p>A thread that has just been woken may wait behind another on the same CPU, and then the two
 * would never contend. So the leader calls the roll until all answer at once, which they can do
 * only from CPUs of their own. In a crowd that cannot happen, and one call is enough.
 */
final class Shift {
  private static final Duration AT_ONCE = Duration.ofNanos(100_000);

  /** On a busy machine the threads may never all have a CPU. */
  private static final Duration LONGEST_ROLL_CALL = Duration.ofMillis(20);

  private final Turn turn;
  private final int threads;
  private final int batch;
  private final boolean crowded;
  private final AtomicInteger answers = new AtomicInteger();
  private final AtomicInteger working;
  private volatile @Nullable Trial trial;
  private volatile int calls;
  private volatile boolean started;
  private volatile long startNanos;

  Shift(Turn turn, Trial trial, int batch, int cpus) {
    threads = trial.backends().count();
    this.turn = turn;
    this.trial = trial;
    this.batch = batch;
    crowded = threads > cpus;
    working = new AtomicInteger(threads);
  }

  int threads() {
    return threads;
  }

  void callRoll() {
    long first = System.nanoTime();
    long answered = first;
    long called;
    int call = 0;
    do {
      called = answered;
      calls = ++call;
      while (answers.get() < call * (threads - 1)) {
        pause();
      }
      answered = System.nanoTime();
    } while (!crowded
        && answered - called > AT_ONCE.toNanos()
        && answered - first < LONGEST_ROLL_CALL.toNanos());
    startNanos = answered;
    started = true;
  }

  void answerRoll() {
    for (int answered = 0; !started; pause()) {
      if (calls > answered) {
        answered++;
        answers.incrementAndGet();
      }
    }
  }

  @SuppressWarnings("ThreadPriorityCheck") // Nothing depends on it but how soon the others wake.
  private void pause() {
    if (crowded) {
      Thread.yield();
    } else {
      Thread.onSpinWait();
    }
  }

  /** Returns whether this worker was the last to finish. */
  boolean work(TurnWorker worker) {
    long opens = startNanos + turn.leadNanos();
    worker.work(
        Objects.requireNonNull(trial), opens, opens + turn.windowNanos(), batch, turn.timed());
    boolean last = working.decrementAndGet() == 0;
    if (last) {
      // Parked threads remember their last shift, and the next workload needs this one's room.
      trial = null;
    }
    return last;
  }

  boolean isOver() {
    return working.get() == 0;
  }

  long nanosSinceStart() {
    return System.nanoTime() - startNanos;
  }
}
