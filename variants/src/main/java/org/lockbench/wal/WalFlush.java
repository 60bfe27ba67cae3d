package org.lockbench.wal;

import org.lockbench.backend.Backend;
import org.lockbench.shmem.SharedMemory;

/** The {@code flush} subject: how committers share the work of a {@link WalWriter}. */
public interface WalFlush {
  /** {@code XLogFlush}: returns once the record that ends at {@code position} is durable (F1). */
  void flush(Backend backend, long position);

  /** Makes the flush of one log. A variant may ignore the delay. */
  interface Factory {
    WalFlush create(SharedMemory memory, Wal wal, CommitDelay delay);
  }
}
