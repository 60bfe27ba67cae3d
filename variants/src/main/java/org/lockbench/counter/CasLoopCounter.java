package org.lockbench.counter;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Event;
import org.lockbench.shmem.SharedMemory;

/** A read and a CAS. The loser tries again at once, with the count that its CAS found. */
final class CasLoopCounter implements Counter {
  private final Cell cell;

  CasLoopCounter(SharedMemory memory) {
    cell = Cell.allocate(memory);
  }

  @Override
  public void increment(Backend backend) {
    int expected = cell.count();
    while (true) {
      int found = cell.incrementFrom(expected);
      if (found == expected) {
        return;
      }
      backend.count(Event.CAS_RETRIES);
      expected = found;
    }
  }

  @Override
  public int sum(Backend backend) {
    return cell.count();
  }
}
