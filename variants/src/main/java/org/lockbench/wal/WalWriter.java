package org.lockbench.wal;

import static org.lockbench.lwlock.LockMode.EXCLUSIVE;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Event;
import org.lockbench.lwlock.LWLock;
import org.lockbench.shmem.SharedMemory;

/**
 * What every variant of both subjects shares: the buffers, and the way from there to the disk.
 * Whoever holds WALWriteLock writes, and publishes the result before it unlocks.
 */
public final class WalWriter {
  private final WritePositions positions;
  private final WalBuffers buffers;
  private final WalDisk disk;
  private final LWLock writeLock;

  public WalWriter(SharedMemory memory, WalSettings settings, LWLock.Factory lwlocks) {
    this(memory, settings, lwlocks, new WritePositions(memory, settings));
  }

  WalWriter(
      SharedMemory memory, WalSettings settings, LWLock.Factory lwlocks, WritePositions positions) {
    this.positions = positions;
    buffers = new WalBuffers(memory, settings);
    disk = new WalDisk(memory, settings, buffers);
    writeLock = lwlocks.allocate(memory, "WALWriteLock");
  }

  public WalBuffers buffers() {
    return buffers;
  }

  /** Whether the backend knows that the log is written this far. It reads nothing shared. */
  public boolean knowsWritten(Backend backend, long position) {
    return positions.knownWritten.get(backend) >= position;
  }

  /** Whether the backend knows that the log is flushed this far. It reads nothing shared. */
  public boolean knowsFlushed(Backend backend, long position) {
    return positions.knownFlushed.get(backend) >= position;
  }

  /** Asks the next flush to go this far, and refreshes what the backend knows. */
  public void request(Backend backend, long upto) {
    positions.request(backend, upto);
  }

  /** Refreshes what the backend knows, and raises its target to the Write request. */
  public long refreshTarget(Backend backend, long target) {
    return positions.refreshTarget(backend, target);
  }

  /** Writes up to a finished position, unless somebody has. It takes WALWriteLock. */
  public void writeOut(Backend backend, long upto) {
    lock(backend);
    if (!knowsWritten(backend, upto)) {
      write(backend, upto);
      positions.publish(backend);
    }
    unlock(backend);
  }

  /** Takes WALWriteLock, and refreshes what the backend knows. */
  public void lock(Backend backend) {
    writeLock.acquire(backend, EXCLUSIVE);
    entered(backend);
  }

  /** As {@link #lock}, but it may wait for a release instead, and then returns false. */
  public boolean lockOrWait(Backend backend) {
    boolean acquired = writeLock.acquireOrWait(backend);
    if (acquired) {
      entered(backend);
    }
    return acquired;
  }

  private void entered(Backend backend) {
    backend.count(Event.WRITE_LOCKS);
    positions.refreshLocked(backend);
  }

  public void unlock(Backend backend) {
    writeLock.release(backend, EXCLUSIVE);
  }

  /** Writes up to a finished position, and syncs all that is written. Needs WALWriteLock. */
  public void writeAndSync(Backend backend, long upto) {
    write(backend, upto);
    if (!knowsFlushed(backend, upto)) {
      sync(backend);
    }
    positions.publish(backend);
  }

  /** {@code XLogWrite}. */
  private void write(Backend backend, long upto) {
    while (!knowsWritten(backend, upto)) {
      long from = positions.knownWritten.get(backend);
      long to = Math.min(upto, buffers.pageEnd(from));
      disk.write(backend, from, to);
      positions.knownWritten.set(backend, to);
      if (to % Positions.SEGMENT_BYTES == 0) {
        sync(backend);
      }
    }
  }

  private void sync(Backend backend) {
    disk.sync(backend);
    positions.knownFlushed.set(backend, positions.knownWritten.get(backend));
  }

  /** Asks the disk itself, for a check of F1. */
  public boolean isDurable(long position) {
    return disk.synced(position) >= position;
  }

  /** Returns the number of records in the log. */
  long checkAtRest() {
    long records = positions.checkAtRest(disk);
    writeLock.checkAtRest();
    return records;
  }
}
