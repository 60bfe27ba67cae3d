package org.lockbench.checks.counter;

import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import org.lockbench.backend.Backend;
import org.lockbench.checks.Model;
import org.lockbench.counter.Counter;

/** Three backends increment twice each, and one of them sums after each of its increments. */
final class Collisions extends Model {
  private static final int TOTAL = 6;

  private final Counter counter = TinyCounter.create(memory, backends);

  @Override
  protected void first(Backend backend) {
    counter.increment(backend);
    int earlier = counter.sum(backend);
    counter.increment(backend);
    int later = counter.sum(backend);
    require("N2", earlier >= 1 && later > earlier, "a sum fell, or missed its backend's increment");
    require("N2", earlier < TOTAL && later <= TOTAL, "a sum ran ahead");
  }

  @Override
  protected void second(Backend backend) {
    counter.increment(backend);
    counter.increment(backend);
  }

  @Override
  protected void third(Backend backend) {
    second(backend);
  }

  @Override
  protected void check() {
    requireEqual("N1", "the sum at rest", counter.sum(backend(0)), TOTAL);
  }
}
