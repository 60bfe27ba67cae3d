package org.lockbench.lwlock;

import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.lwlock.LockMode.SHARED;
import static org.lockbench.lwlock.LwlockSubject.LWLOCK;

import java.util.List;
import java.util.Optional;
import org.lockbench.backend.Backend;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Workload;
import org.lockbench.workload.internal.Access;
import org.lockbench.workload.internal.ControlWorkload;
import org.lockbench.workload.internal.ControlWorkload.Traffic;
import org.lockbench.workload.internal.GuardedData;

/** Backends read or update the data behind one of an array of LWLocks. */
final class LwlockWorkload implements Workload {
  private static final Setting<Integer> WRITE_PERCENT =
      Setting.percent("writePercent", 10, "Share of acquisitions that are exclusive");
  private static final Setting<Integer> LOCKS =
      Setting.integer("locks", 1024, 1, Access.MAX_RECORDS, "Locks in the array");
  private static final Setting<Integer> LOCK_STRIDE =
      Setting.powerOfTwo(
          "lockStride", 32, 32, 256, "Bytes from lock to lock: 32 up to 9.5, and then 128");

  static final List<Setting<?>> SETTINGS =
      List.of(
          Setting.HOLD_TIME,
          WRITE_PERCENT,
          Access.PATTERN,
          LOCKS,
          LOCK_STRIDE,
          ControlWorkload.CONTROL);

  private final Access access;
  private final LWLock[] locks;
  private final GuardedData data;
  private final int writePercent;

  static Workload orControl(Setup setup) {
    Access access = new Access(setup, LOCKS);
    Traffic traffic =
        new Traffic(
            access, setup.get(WRITE_PERCENT), 0, Optional.empty(), setup.variantName(LWLOCK));
    return ControlWorkload.orElse(setup, traffic, new LwlockWorkload(setup, traffic));
  }

  private LwlockWorkload(Setup setup, Traffic traffic) {
    writePercent = traffic.writePercent();
    access = traffic.access();
    int stride = setup.get(LOCK_STRIDE);
    locks = setup.variant(LWLOCK).allocate(setup.memory(), "lock", access.records(), stride);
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
