package org.lockbench.wal;

import org.lockbench.backend.Backend;
import org.lockbench.lwlock.LWLock;
import org.lockbench.shmem.SharedMemory;

/** The {@code wal} subject: how backends get their records into a {@link WalWriter}'s buffers. */
public interface Wal {
  /**
   * {@code XLogInsert}: appends a record, and returns the position of its end.
   *
   * @param length its bytes, header included: from 24 to 2^20, and rounded up to a multiple of 8
   */
  long insert(Backend backend, int length);

  /**
   * Waits until everything below {@code upto} is copied (W3).
   *
   * @param upto the end of a record that was inserted, a Write request, or an earlier result
   * @return a position from {@code upto} on, below which that holds
   */
  long awaitInserted(Backend backend, long upto);

  /** How far the holder of WALWriteLock may write, given a wait's result. It must not block. */
  default long extendTarget(Backend backend, long finished) {
    return finished;
  }

  WalWriter writer();

  /** Checks the variant's own locks and positions. */
  void checkAtRest();

  /** Checks every invariant that shows at rest, and returns the number of records in the log. */
  default long audit() {
    checkAtRest();
    return writer().checkAtRest();
  }

  /** Makes an empty log. */
  interface Factory {
    Wal create(SharedMemory memory, WalSettings settings, LWLock.Factory lwlocks);
  }
}
