package org.lockbench.workload;

import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.lwlock.LockMode.SHARED;

import java.util.List;
import org.lockbench.backend.Backend;
import org.lockbench.catalog.LockSubjects;
import org.lockbench.lwlock.LWLock;
import org.lockbench.workload.ControlWorkload.Traffic;

/** Backends read or update the data behind one of an array of LWLocks. */
final class LwlockWorkload implements Workload {
  private static final Parameter WRITE_PERCENT =
      new Parameter("writePercent", "10", "Share of acquisitions that are exclusive");
  private static final Parameter ACCESS = Access.parameter("hot");
  private static final Parameter LOCKS = new Parameter("locks", "1024", "Locks in the array");
  private static final Parameter LOCK_STRIDE =
      new Parameter("lockStride", "32", "Bytes from lock to lock: 32 up to 9.5, and then 128");

  static final WorkloadType TYPE =
      new WorkloadType(
          LockSubjects.LWLOCK,
          List.of(
              Parameter.HOLD_TIME,
              WRITE_PERCENT,
              ACCESS,
              LOCKS,
              LOCK_STRIDE,
              ControlWorkload.CONTROL),
          List.of(),
          LwlockWorkload::create);

  private final Access access;
  private final LWLock[] locks;
  private final GuardedData data;
  private final int writePercent;

  private static Workload create(Setup setup) {
    Access access = new Access(setup, ACCESS, LOCKS);
    Traffic traffic = new Traffic(access, setup.percent(WRITE_PERCENT), 0, /* pins= */ false);
    return ControlWorkload.orElse(setup, traffic, new LwlockWorkload(setup, traffic));
  }

  private LwlockWorkload(Setup setup, Traffic traffic) {
    writePercent = traffic.writePercent();
    access = traffic.access();
    int stride = setup.powerOfTwo(LOCK_STRIDE, 32, 256);
    locks =
        setup
            .variant(LockSubjects.LWLOCK)
            .allocate(setup.memory(), "lock", access.records(), stride);
    data = new GuardedData(setup, access.records());
  }

  @Override
  public int operate(Backend backend) {
    int index = access.next(backend);
    LWLock lock = locks[index];
    int value;
    if (backend.chance(writePercent)) {
      lock.acquire(backend, EXCLUSIVE);
      value = data.write(backend, index);
      lock.release(backend, EXCLUSIVE);
    } else {
      lock.acquire(backend, SHARED);
      value = data.read(backend, index);
      lock.release(backend, SHARED);
    }
    return value;
  }

  @Override
  public void check(long operations) {
    data.check("L1", operations);
    for (LWLock lock : locks) {
      lock.checkAtRest();
    }
  }
}
