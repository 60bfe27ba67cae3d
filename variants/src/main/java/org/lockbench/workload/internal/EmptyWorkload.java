package org.lockbench.workload.internal;

import org.lockbench.backend.Backend;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Workload;
import org.lockbench.workload.internal.ControlWorkload.Traffic;

/** The operation of {@code pin} or {@code lwlock} with the same random draws, and no locking. */
final class EmptyWorkload implements Workload {
  private final Access access;
  private final int writePercent;
  private final int headerLockPercent;
  private final GuardedData data;

  EmptyWorkload(Setup setup, Traffic traffic) {
    access = traffic.access();
    writePercent = traffic.writePercent();
    headerLockPercent = traffic.headerLockPercent();
    data = new GuardedData(setup, access.records());
  }

  @Override
  public int operate(Backend backend) {
    int index = access.next(backend);
    int headerLocks = backend.chance(headerLockPercent) ? 1 : 0;
    boolean write = backend.chance(writePercent);
    return headerLocks + (write ? data.write(backend, index) : data.read(backend, index));
  }

  @Override
  public void check(long operations) {
    data.check("L1", operations);
  }
}
