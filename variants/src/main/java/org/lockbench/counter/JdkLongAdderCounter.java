package org.lockbench.counter;

import java.util.concurrent.atomic.LongAdder;
import org.lockbench.backend.Backend;

/** A {@link LongAdder}, which adds padded cells of its own as threads collide. */
final class JdkLongAdderCounter implements Counter {
  private final LongAdder adder = new LongAdder();

  @Override
  public void increment(Backend backend) {
    adder.increment();
  }

  @Override
  public int sum(Backend backend) {
    return adder.intValue();
  }
}
