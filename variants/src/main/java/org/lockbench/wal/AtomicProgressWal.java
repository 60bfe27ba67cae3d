package org.lockbench.wal;

import org.lockbench.backend.Backend;
import org.lockbench.lwlock.LWLock;
import org.lockbench.lwlock.LockVariable;
import org.lockbench.shmem.SharedMemory;

/**
 * 17: progress is read without locks, be it an inserter's (71e4cc6b) or the writer's (ee1cbe80),
 * and one wait's result can spare the next its look at every insertion lock (f3ff7bf8).
 */
final class AtomicProgressWal extends InsertLocksWal {
  private final AtomicWritePositions positions;

  AtomicProgressWal(SharedMemory memory, WalSettings settings, LWLock.Factory lwlocks) {
    this(memory, settings, lwlocks, new AtomicWritePositions(memory, settings));
  }

  private AtomicProgressWal(
      SharedMemory memory,
      WalSettings settings,
      LWLock.Factory lwlocks,
      AtomicWritePositions positions) {
    super(memory, settings, lwlocks, positions, LockVariable::atomic);
    this.positions = positions;
  }

  @Override
  public long awaitInserted(Backend backend, long upto) {
    long inserted = positions.inserted(upto);
    if (inserted >= upto) {
      return inserted;
    }
    return positions.raiseInserted(backend, inserted, super.awaitInserted(backend, upto));
  }
}
