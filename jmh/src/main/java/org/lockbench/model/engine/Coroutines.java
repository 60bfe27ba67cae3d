package org.lockbench.model.engine;

import java.util.function.IntUnaryOperator;

/** A call stack for each backend, of which exactly one runs at any time (E1). */
interface Coroutines {
  /** What a body returns to end the run, even while others are unfinished. */
  int NOBODY = -1;

  /** The fastest kind that this JVM has. */
  static Coroutines create(Simulation simulation, int count) {
    return Continuations.available()
        ? new Continuations(simulation, count)
        : new PlatformThreads(simulation, count);
  }

  /**
   * Starts with {@code first}, and returns when a body has returned {@link #NOBODY}.
   *
   * @param body is given its own number, and returns that of the coroutine to run after it
   */
  void run(int first, IntUnaryOperator body);

  /** Suspends the caller, which is {@code from}, until somebody switches back to it. */
  void switchTo(int from, int to);
}
