package org.lockbench.counter;

import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/** A count, or a part of one, on a padded line of its own. */
final class Cell extends SharedRecord {
  static final String REGION = "counter cell";

  private static final Struct STRUCT = new Struct("CounterCell");
  private static final int COUNT = STRUCT.field("count");

  private Cell(Address address) {
    super(address);
  }

  static Cell allocate(SharedMemory memory) {
    return allocate(memory, 1)[0];
  }

  static Cell[] allocate(SharedMemory memory, int count) {
    return memory.allocatePadded(REGION, STRUCT, count).map(Cell::new).toArray(Cell[]::new);
  }

  /** No snapshot, but cells only rise, so it lies between the totals at its start and end (N2). */
  static int sum(Cell[] cells) {
    int sum = 0;
    for (Cell cell : cells) {
      sum += cell.count();
    }
    return sum;
  }

  /** Opaque: a count publishes nothing else, and reads of one word never go back in time (N2). */
  int count() {
    return getOpaque(COUNT);
  }

  /** For the only writer. Opaque: it publishes nothing, but {@link #count} must come to see it. */
  void incrementAlone() {
    setOpaque(COUNT, count() + 1);
  }

  void incrementAtomically() {
    getAndAdd(COUNT, 1);
  }

  /** Returns the count found, which equals {@code expected} on success. */
  int incrementFrom(int expected) {
    return compareAndExchange(COUNT, expected, expected + 1);
  }
}
