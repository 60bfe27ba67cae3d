package org.lockbench.workload;

import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.List;
import org.lockbench.backend.Backend;
import org.lockbench.catalog.LockSubjects;
import org.lockbench.spinlock.Mutex;

/** Every backend reads or updates the same data under one lock. */
final class SpinlockWorkload implements Workload {
  private static final Parameter WRITE_PERCENT =
      new Parameter("writePercent", "100", "Share of critical sections that write");

  static final WorkloadType TYPE =
      new WorkloadType(
          LockSubjects.SPINLOCK,
          List.of(Parameter.HOLD_TIME, WRITE_PERCENT),
          List.of(),
          SpinlockWorkload::new);

  private final Mutex mutex;
  private final GuardedData data;
  private final Mutex.CriticalSection read;
  private final Mutex.CriticalSection write;
  private final int writePercent;
  private final Tally writesAsked;

  private SpinlockWorkload(Setup setup) {
    writePercent = setup.percent(WRITE_PERCENT);
    mutex = setup.variant(LockSubjects.SPINLOCK).create(setup.memory());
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
