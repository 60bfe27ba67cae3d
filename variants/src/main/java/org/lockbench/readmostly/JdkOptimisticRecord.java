package org.lockbench.readmostly;

import java.util.concurrent.locks.StampedLock;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Event;

/** A {@link StampedLock} as its Javadoc advises: one optimistic read, and then the read lock. */
final class JdkOptimisticRecord implements ReadMostly {
  private final StampedLock lock = new StampedLock();
  private final Sections sections;
  private final Words record;

  JdkOptimisticRecord(Parts parts) {
    sections = parts.sections();
    record = parts.newRecord();
  }

  @Override
  public int read(Backend backend) {
    long stamp = lock.tryOptimisticRead();
    if (stamp != 0) {
      int version = sections.read(backend, record);
      if (lock.validate(stamp)) {
        return version;
      }
      backend.count(Event.READ_RETRIES);
    }
    return readLocked(backend);
  }

  private int readLocked(Backend backend) {
    long stamp = lock.readLock();
    int version = sections.read(backend, record);
    lock.unlockRead(stamp);
    return version;
  }

  @Override
  public int write(Backend backend) {
    long stamp = lock.writeLock();
    int version = sections.write(backend, record, record);
    lock.unlockWrite(stamp);
    return version;
  }
}
