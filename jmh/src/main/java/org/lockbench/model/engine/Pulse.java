package org.lockbench.model.engine;

import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Shows another thread that an experiment is still getting somewhere. */
final class Pulse {
  private final AtomicLong beforeSimulating = new AtomicLong();
  private volatile @Nullable Simulation simulation;

  void beat() {
    beforeSimulating.incrementAndGet();
  }

  void follow(Simulation begun) {
    simulation = begun;
  }

  /**
   * The steps are read with no partner: this asks only whether they change in the course of
   * seconds, and the model's hottest path should not pay for that.
   */
  long beats() {
    Simulation followed = simulation;
    return beforeSimulating.get() + (followed == null ? 0 : followed.steps());
  }
}
