package org.lockbench.lwlock;

import org.lockbench.backend.Backend;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.Struct;

/** The {@code lwlock} subject: a reader-writer lock that sleeps, with no upgrade or re-entry. */
public interface LWLock {
  /** The room that every variant gets, inside another record or by itself. */
  Struct STRUCT = LWLockStruct.STRUCT;

  void acquire(Backend backend, LockMode mode);

  /** {@code LWLockConditionalAcquire}: never queues. */
  boolean tryAcquire(Backend backend, LockMode mode);

  /** Releases what the same backend, on the same thread, acquired in {@code mode}. */
  void release(Backend backend, LockMode mode);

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
