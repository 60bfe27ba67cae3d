package org.lockbench.catalog;

import org.lockbench.backend.Backend;

/** A subject under load. Benchmarks, soak tests and the many-core model all run this same code. */
public interface Workload {
  /** Called once before the first iteration, unless the workload was built only to validate it. */
  default void prewarm() {}

  /**
   * One operation, which should allocate nothing. It must finish even if every other backend stops
   * between two operations, since threads stop one by one.
   *
   * @return something that it read, so that the JIT keeps the read
   */
  int operate(Backend backend);

  /** Called at rest before every iteration, the first included. */
  default void beginIteration() {}

  /**
   * Called at rest after every iteration. Throws {@link org.lockbench.shmem.InvariantViolation} if
   * an invariant or a total is wrong.
   *
   * @param operations all that were counted since the build, to hold against their effects (O1)
   */
  void check(long operations);
}
