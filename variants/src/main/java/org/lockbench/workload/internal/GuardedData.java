package org.lockbench.workload.internal;

import static org.lockbench.shmem.InvariantViolation.requireEqual;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Tally;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/**
 * What critical sections touch: for each lock, two counters on a line of their own. A writer raises
 * one before its hold time and one after, so an intruder sees them differ or loses a write. Faults
 * are tallied, because a throw under the lock would leave the other threads waiting for ever.
 */
public final class GuardedData {
  private final Cell[] cells;
  private final int holdTime;
  private final Tally reads;
  private final Tally writes;
  private final Tally intrusions;

  public GuardedData(Setup setup, int count) {
    cells =
        setup
            .memory()
            .allocate("guarded data", Cell.STRUCT, count, SharedMemory.PADDED_LINE)
            .map(Cell::new)
            .toArray(Cell[]::new);
    holdTime = setup.get(Setting.HOLD_TIME);
    reads = new Tally(setup.threads());
    writes = new Tally(setup.threads());
    intrusions = new Tally(setup.threads());
  }

  public int read(Backend backend, int index) {
    Cell cell = cells[index];
    int begun = cell.begun();
    backend.work(holdTime);
    if (cell.ended() != begun) {
      intrusions.add(backend, 1);
    }
    reads.add(backend, 1);
    return begun;
  }

  public int write(Backend backend, int index) {
    Cell cell = cells[index];
    int number = cell.begun() + 1;
    cell.setBegun(number);
    backend.work(holdTime);
    cell.setEnded(number);
    writes.add(backend, 1);
    return number;
  }

  public boolean wasWritten(int index) {
    return cells[index].ended() != 0;
  }

  public long writes() {
    return writes.sum();
  }

  /** Checks exclusion under the name {@code invariant}, and that each operation came here once. */
  public void check(String invariant, long operations) {
    requireEqual(invariant, "the number of reads that overlapped a write", intrusions.sum(), 0);
    // Both sides wrap at 32 bits.
    int kept = 0;
    for (Cell cell : cells) {
      kept += cell.ended();
    }
    requireEqual(invariant, "the number of lost writes", (int) writes.sum() - kept, 0);
    requireEqual("O1", "the number of critical sections run", reads.sum() + writes(), operations);
  }

  /** The lock orders these accesses. Opaque keeps the JIT from merging a section's two. */
  private static final class Cell extends SharedRecord {
    static final Struct STRUCT = new Struct("GuardedData");
    private static final int BEGUN = STRUCT.field("writesBegun");
    private static final int ENDED = STRUCT.field("writesEnded");

    Cell(Address address) {
      super(address);
    }

    int begun() {
      return getOpaque(BEGUN);
    }

    void setBegun(int writes) {
      setOpaque(BEGUN, writes);
    }

    int ended() {
      return getOpaque(ENDED);
    }

    void setEnded(int writes) {
      setOpaque(ENDED, writes);
    }
  }
}
