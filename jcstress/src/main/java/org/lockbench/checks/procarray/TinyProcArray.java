package org.lockbench.checks.procarray;

import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.procarray.PgxactSubject.PGXACT;
import static org.lockbench.procarray.ProcarraySubject.PROCARRAY;

import org.lockbench.backend.Backends;
import org.lockbench.checks.UnderTest;
import org.lockbench.checks.group.BusyLock;
import org.lockbench.procarray.ProcArray;
import org.lockbench.procarray.ProcArraySettings;
import org.lockbench.procarray.XidEnding;
import org.lockbench.shmem.SharedMemory;

/** Builds the smallest ProcArray from the variants being tested. */
final class TinyProcArray {
  private static final int MAX_SUBXIDS = 2;
  private static final int PADDED_STRIDE = 16;

  private TinyProcArray() {}

  static ProcArray of(SharedMemory memory, Backends backends) {
    return of(memory, backends, UnderTest.factory(PROCARRAY));
  }

  static ProcArray of(SharedMemory memory, Backends backends, XidEnding.Factory endings) {
    return new ProcArray(
        memory,
        new ProcArraySettings(backends.count(), 0, MAX_SUBXIDS, PADDED_STRIDE),
        UnderTest.factory(PGXACT),
        endings,
        UnderTest.factory(LWLOCK));
  }

  /** The ending being tested, which always finds ProcArrayLock busy and counts each clearing. */
  static XidEnding.Factory busyEnding(int[] clearingsBySlot) {
    return (memory, backends, lock, clearer) ->
        UnderTest.factory(PROCARRAY)
            .create(
                memory,
                backends,
                new BusyLock(lock),
                (slot, latestXid) -> {
                  clearer.clear(slot, latestXid);
                  clearingsBySlot[slot]++;
                });
  }
}
