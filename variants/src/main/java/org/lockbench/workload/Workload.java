package org.lockbench.workload;

import org.lockbench.backend.Backend;

/** A subject under load. Its constructor builds and prewarms it, in a fixed order. */
interface Workload {
  /** One operation, which allocates nothing. Returns something read, so that the JIT keeps it. */
  int operate(Backend backend);

  /** Called at rest before every iteration, the first included. */
  default void beginIteration() {}

  /** Called at rest after every iteration. Throws if an invariant or a total is wrong. */
  void check();
}
