package org.lockbench.counter;

import org.lockbench.backend.Backend;
import org.lockbench.shmem.SharedMemory;

/** One atomic addition, which never fails but must take the line from the last writer. */
final class FetchAddCounter implements Counter {
  private final Cell cell;

  FetchAddCounter(SharedMemory memory) {
    cell = Cell.allocate(memory);
  }

  @Override
  public void increment(Backend backend) {
    cell.incrementAtomically();
  }

  @Override
  public int sum(Backend backend) {
    return cell.count();
  }
}
