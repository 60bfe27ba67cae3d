package org.lockbench.benchmarks.internal;

import java.util.Arrays;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** A fork's threads. They stay for all of its turns, and are parked between them. */
final class Crew {
  /** Plain: each thread writes its own entry before it counts down {@link #enlisted}. */
  private final Thread[] threads;

  private final TurnWorker[] workers;
  private final CountDownLatch enlisted;
  private volatile CpuPlacement placement = CpuPlacement.NONE;
  private volatile @Nullable Shift current;
  private volatile boolean dismissed;

  Crew(int size) {
    threads = new Thread[size];
    workers = new TurnWorker[size];
    Arrays.setAll(workers, TurnWorker::new);
    enlisted = new CountDownLatch(size);
  }

  /** Every thread calls this first. It returns once they all have. */
  void enlist(int slot) throws InterruptedException {
    threads[slot] = Thread.currentThread();
    enlisted.countDown();
    enlisted.await();
  }

  /** The leader calls this before the first turn. */
  void place(CpuPlacement chosen) {
    placement = chosen;
    placement.pin(0, threads.length);
  }

  /** The leader's part in a turn. Returns the operations of all threads. */
  long lead(Shift shift, TurnTally tally) {
    current = shift;
    for (int slot = 1; slot < shift.threads(); slot++) {
      LockSupport.unpark(threads[slot]);
    }
    shift.callRoll();
    long carriersBefore = VirtualThreads.carriersCpuNanos();
    shift.work(workers[0]);
    while (!shift.isOver()) {
      LockSupport.park(this);
    }
    // An idle carrier may end, and take its clock with it.
    tally.addCpu(Math.max(0, VirtualThreads.carriersCpuNanos() - carriersBefore));
    long operations = 0;
    for (int slot = 0; slot < shift.threads(); slot++) {
      operations += workers[slot].addTo(tally);
    }
    return operations;
  }

  /** Every other thread's part in all turns. */
  @SuppressWarnings("ReferenceEquality") // A shift is told from the last one by its identity.
  void follow(int slot) {
    Shift last = null;
    while (!dismissed) {
      Shift shift = current;
      if (shift == null || shift == last || slot >= shift.threads()) {
        LockSupport.park(this);
        continue;
      }
      if (last == null) {
        placement.pin(slot, threads.length);
      }
      last = shift;
      shift.answerRoll();
      if (shift.work(workers[slot])) {
        LockSupport.unpark(threads[0]);
      }
    }
  }

  void dismiss() {
    dismissed = true;
    for (Thread thread : threads) {
      LockSupport.unpark(thread);
    }
  }
}
