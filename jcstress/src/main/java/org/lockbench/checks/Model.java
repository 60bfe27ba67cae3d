package org.lockbench.checks;

import org.lockbench.backend.Backend;

/**
 * Three threads for Lincheck and the ordering checker to interleave, on the backends in slots 0, 1
 * and 2. The constructor sets the scene on one thread and must not block. A thread that throws or
 * hangs fails the check.
 *
 * <p>Lincheck may switch threads at any access to a field, array or shared record, and assumes
 * sequential consistency. The ordering checker switches only at shared records and semaphores, and
 * sees only them, so keep guarded data in a {@link SharedInt}. A model must behave the same
 * whenever it is given the same schedule.
 */
public abstract class Model extends Fixture {
  static final int THREADS = 3;

  protected Model() {
    super(THREADS);
  }

  /** With more backends than threads, for the constructor and {@link #check} to use. */
  protected Model(int backendCount) {
    super(backendCount);
  }

  protected abstract void first(Backend backend);

  protected abstract void second(Backend backend);

  protected abstract void third(Backend backend);

  /** Runs once all three have finished. The harness checks B1 and B2 afterwards. */
  protected abstract void check();
}
