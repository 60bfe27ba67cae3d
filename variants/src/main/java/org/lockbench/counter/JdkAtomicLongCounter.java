package org.lockbench.counter;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import org.lockbench.backend.Backend;
import org.lockbench.shmem.SharedMemory;

/**
 * An {@link AtomicLong}. It lies among idle ones, or it would share its line with objects that
 * every operation reads. Only the array refers to them, so a collector tends to keep them together.
 */
final class JdkAtomicLongCounter implements Counter {
  private static final int LEAST_OBJECT_BYTES = 16;
  private static final int MIDDLE = SharedMemory.PADDED_LINE / LEAST_OBJECT_BYTES;

  private final AtomicLong[] row = new AtomicLong[2 * MIDDLE + 1];

  JdkAtomicLongCounter() {
    Arrays.setAll(row, index -> new AtomicLong());
  }

  @Override
  public void increment(Backend backend) {
    row[MIDDLE].getAndIncrement();
  }

  @Override
  public int sum(Backend backend) {
    return row[MIDDLE].intValue();
  }
}
