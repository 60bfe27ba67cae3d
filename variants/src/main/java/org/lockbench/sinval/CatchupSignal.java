package org.lockbench.sinval;

import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/**
 * Stands for the signal that tells a backend to catch up. Accesses are opaque: it carries no data,
 * and one that is lost only delays a cleanup.
 */
final class CatchupSignal extends SharedRecord {
  static final Struct STRUCT = new Struct("catchup signal");
  private static final int PENDING = STRUCT.field("catchupInterruptPending");

  CatchupSignal(Address address) {
    super(address);
  }

  void raise() {
    setOpaque(PENDING, 1);
  }

  /** Whether it was raised since the last call. */
  boolean take() {
    boolean pending = getOpaque(PENDING) != 0;
    if (pending) {
      setOpaque(PENDING, 0);
    }
    return pending;
  }
}
