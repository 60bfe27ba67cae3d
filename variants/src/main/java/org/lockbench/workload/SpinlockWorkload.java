package org.lockbench.workload;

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

  private SpinlockWorkload(Setup setup) {
    writePercent = setup.percent(WRITE_PERCENT);
    mutex = setup.variant(LockSubjects.SPINLOCK).create(setup.memory());
    data = new GuardedData(setup, 1);
    read = backend -> data.read(backend, 0);
    write = backend -> data.write(backend, 0);
  }

  @Override
  public int operate(Backend backend) {
    return mutex.withLock(backend, backend.chance(writePercent) ? write : read);
  }

  @Override
  public void check() {
    data.check("S1");
  }
}
