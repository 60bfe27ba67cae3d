package org.lockbench.model.engine;

import java.util.concurrent.locks.LockSupport;
import java.util.function.IntUnaryOperator;

/** One thread for each backend, all parked but one. Works on any JDK, some 30 times slower. */
final class PlatformThreads implements Coroutines {
  /** Unwinds a backend that will never run again, so that its thread ends. */
  private static final class Abandoned extends Error {}

  private final Simulation simulation;
  private final ModelThread[] threads;

  /** Writing it publishes the whole simulation to the thread that it names. */
  private volatile int turn;

  PlatformThreads(Simulation simulation, int count) {
    this.simulation = simulation;
    threads = new ModelThread[count];
  }

  @Override
  public void run(int first, IntUnaryOperator body) {
    turn = threads.length;
    for (int slot = 0; slot < threads.length; slot++) {
      int own = slot;
      threads[slot] = new ModelThread(simulation, () -> runOwn(own, body));
    }
    try {
      for (ModelThread thread : threads) {
        thread.start();
      }
      passTo(first);
    } catch (OutOfMemoryError tooManyThreads) {
      simulation.fail(tooManyThreads);
      passTo(NOBODY);
    }
    for (ModelThread thread : threads) {
      thread.awaitEnd();
    }
  }

  private void runOwn(int slot, IntUnaryOperator body) {
    try {
      awaitTurn(slot);
      passTo(body.applyAsInt(slot));
    } catch (Abandoned expected) {
      // Whoever ended the run has recorded why.
    }
  }

  @Override
  public void switchTo(int from, int to) {
    passTo(to);
    awaitTurn(from);
  }

  private void passTo(int slot) {
    turn = slot;
    if (slot != NOBODY) {
      LockSupport.unpark(threads[slot]);
      return;
    }
    for (ModelThread thread : threads) {
      LockSupport.unpark(thread);
    }
  }

  private void awaitTurn(int slot) {
    while (turn != slot) {
      if (turn == NOBODY) {
        throw new Abandoned();
      }
      LockSupport.park(this);
    }
  }
}
