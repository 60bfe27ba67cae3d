package org.lockbench.readmostly;

import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.lwlock.LockMode.SHARED;

import org.lockbench.backend.Backend;
import org.lockbench.lwlock.LWLock;

/** Readers share a lock, and a writer has it alone. */
final class RwlockRecord implements ReadMostly {
  private final LWLock lock;
  private final Sections sections;
  private final Words record;

  RwlockRecord(Parts parts, LWLock lock) {
    this.lock = lock;
    sections = parts.sections();
    record = parts.newRecord();
  }

  @Override
  public int read(Backend backend) {
    lock.acquire(backend, SHARED);
    int version = sections.read(backend, record);
    lock.release(backend, SHARED);
    return version;
  }

  @Override
  public int write(Backend backend) {
    lock.acquire(backend, EXCLUSIVE);
    int version = sections.write(backend, record, record);
    lock.release(backend, EXCLUSIVE);
    return version;
  }
}
