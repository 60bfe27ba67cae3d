package org.lockbench.spinlock;

import static org.lockbench.shmem.InvariantViolation.requireEqual;
import static org.lockbench.spinlock.SpinlockSubject.SPINLOCK;

import java.util.List;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Tally;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Workload;
import org.lockbench.workload.internal.GuardedData;

/** Every backend reads or updates the same data under one lock. */
final class SpinlockWorkload implements Workload {
  private static final Setting<Integer> WRITE_PERCENT =
      Setting.percent("writePercent", 100, "Share of critical sections that write");

  static final List<Setting<?>> SETTINGS = List.of(Setting.HOLD_TIME, WRITE_PERCENT);

  private final Mutex mutex;
  private final GuardedData data;
  private final Mutex.CriticalSection read;
  private final Mutex.CriticalSection write;
  private final int writePercent;
  private final Tally writesAsked;

  SpinlockWorkload(Setup setup) {
    writePercent = setup.get(WRITE_PERCENT);
    mutex = setup.variant(SPINLOCK).create(setup.memory());
    data = new GuardedData(setup, 1);
    read = backend -> data.read(backend, 0);
    write = backend -> data.write(backend, 0);
    writesAsked = new Tally(setup.threads());
  }

  @Override
  public int operate(Backend backend) {
    boolean writes = backend.chance(writePercent);
    if (writes) {
      writesAsked.add(backend, 1);
    }
    return mutex.withLock(backend, writes ? write : read);
  }

  @Override
  public void check(long operations) {
    // Totals only: a combining mutex may run a section as another backend.
    data.check("S1", operations);
    requireEqual("O1", "the number of writing sections run", data.writes(), writesAsked.sum());
  }
}
