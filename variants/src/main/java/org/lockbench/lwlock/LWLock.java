package org.lockbench.lwlock;

import org.lockbench.backend.Backend;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.Struct;

/**
 * The {@code lwlock} subject: a reader-writer lock that sleeps, with no upgrade or re-entry.
 *
 * <p>The default methods serve the WAL, and are correct for any lock. Override the four that take a
 * variable all together or not at all. A wrapper must forward all five, or it loses their waits.
 */
public interface LWLock {
  /** The room that every variant gets, inside another record or by itself. */
  Struct STRUCT = LWLockStruct.STRUCT;

  void acquire(Backend backend, LockMode mode);

  /** {@code LWLockConditionalAcquire}: never queues. */
  boolean tryAcquire(Backend backend, LockMode mode);

  /** Releases what the same backend, on the same thread, acquired in {@code mode}. */
  void release(Backend backend, LockMode mode);

  /**
   * {@code LWLockAcquireOrWait}: takes the lock exclusively, or else waits for a release (L4). The
   * default always takes it, since only a lock's own queue can wake a waiter that does not want it.
   *
   * @return whether the caller now holds the lock
   */
  default boolean acquireOrWait(Backend backend) {
    acquire(backend, LockMode.EXCLUSIVE);
    return true;
  }

  /**
   * Takes the lock exclusively, with its variable at {@link LockVariable#UNKNOWN}.
   *
   * @return whether it got the lock without waiting
   */
  default boolean acquireWithVariable(Backend backend, LockVariable variable) {
    boolean atOnce = tryAcquire(backend, LockMode.EXCLUSIVE);
    if (!atOnce) {
      acquire(backend, LockMode.EXCLUSIVE);
    }
    variable.beginPolledHold();
    return atOnce;
  }

  /** {@code LWLockUpdateVar}: the holder shows its progress to those who wait for it. */
  default void updateVariable(Backend backend, LockVariable variable, int value) {
    variable.exchange(value);
  }

  /**
   * {@code LWLockWaitForVar}: waits while the lock is held and its variable is {@code old} (L5).
   * The default polls, as for a spinlock.
   *
   * @return the new value, or {@link LockVariable#FREE}
   */
  default int waitForVariable(Backend backend, LockVariable variable, int old) {
    return variable.poll(backend, old);
  }

  /** Releases what {@link #acquireWithVariable} acquired. */
  default void releaseWithVariable(Backend backend, LockVariable variable) {
    variable.endPolledHold();
    release(backend, LockMode.EXCLUSIVE);
  }

  /** Checks L3. */
  void checkAtRest();

  /** Makes a free lock. */
  interface Factory {
    /** The lock may use the 24 zeroed bytes at {@code address}. */
    LWLock create(Address address);

    /** One lock on a line of its own. */
    default LWLock allocate(SharedMemory memory, String name) {
      return create(memory.allocate(name, STRUCT));
    }

    /** An array of locks, {@code stride} bytes apart. */
    default LWLock[] allocate(SharedMemory memory, String name, int count, int stride) {
      return memory.allocate(name, STRUCT, count, stride).map(this::create).toArray(LWLock[]::new);
    }
  }
}
