package org.lockbench.counter;

import org.lockbench.backend.Backend;
import org.lockbench.shmem.SharedMemory;

/** Each backend is the only writer of one cell, so an increment needs no atomic instruction. */
final class PerBackendCounter implements Counter {
  private final Cell[] cells;

  PerBackendCounter(SharedMemory memory, int backends) {
    cells = Cell.allocate(memory, backends);
  }

  @Override
  public void increment(Backend backend) {
    cells[backend.slot()].incrementAlone();
  }

  @Override
  public int sum(Backend backend) {
    return Cell.sum(cells);
  }
}
