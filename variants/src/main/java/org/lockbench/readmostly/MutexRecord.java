package org.lockbench.readmostly;

import org.lockbench.backend.Backend;
import org.lockbench.spinlock.Mutex;

/** Readers and writers take one mutex. */
final class MutexRecord implements ReadMostly {
  private final Mutex mutex;
  private final Mutex.CriticalSection read;
  private final Mutex.CriticalSection write;

  MutexRecord(Parts parts, Mutex mutex) {
    this.mutex = mutex;
    Sections sections = parts.sections();
    Words record = parts.newRecord();
    read = backend -> sections.read(backend, record);
    write = backend -> sections.write(backend, record, record);
  }

  @Override
  public int read(Backend backend) {
    return mutex.withLock(backend, read);
  }

  @Override
  public int write(Backend backend) {
    return mutex.withLock(backend, write);
  }
}
