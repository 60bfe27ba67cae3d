package org.lockbench.readmostly;

import java.util.function.Supplier;
import org.lockbench.backend.Backend;
import org.lockbench.lwlock.LWLock;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.spinlock.Mutex;

/** The {@code readmostly} subject. A variant keeps the record, and guards its {@link Sections}. */
public interface ReadMostly {
  /** Returns the result of a {@link Sections#read} that no write disturbed. */
  int read(Backend backend);

  /** Runs {@link Sections#write} once, and returns its result. */
  int write(Backend backend);

  /**
   * What a variant is made from.
   *
   * @param mutex makes the mutex that the user chose
   * @param lwlock makes the reader-writer lock that the user chose
   */
  record Parts(
      SharedMemory memory, Sections sections, Supplier<Mutex> mutex, Supplier<LWLock> lwlock) {

    /** A record at version 0, which starts on a line of its own. */
    public Words newRecord() {
      return SharedWords.allocate(memory, sections.words());
    }
  }

  /** Makes a record at version 0. */
  interface Factory {
    ReadMostly create(Parts parts);
  }
}
