package org.lockbench.workload;

import java.util.OptionalLong;
import org.lockbench.backend.Backend;

/** A subject under load. Its constructor builds it, in a fixed order. */
interface Workload {
  /** Called once before the first iteration, unless the workload was built only to validate it. */
  default void prewarm() {}

  /** One operation, which allocates nothing. Returns something read, so that the JIT keeps it. */
  int operate(Backend backend);

  /** Called at rest before every iteration, the first included. */
  default void beginIteration() {}

  /**
   * Called at rest after every iteration. Throws if an invariant or a total is wrong.
   *
   * @param operations all that were counted since the build, to hold against their effects (O1)
   */
  void check(long operations);

  /** The xids that this iteration can still draw, if operations draw any. Call at rest. */
  default OptionalLong xidsLeft() {
    return OptionalLong.empty();
  }
}
