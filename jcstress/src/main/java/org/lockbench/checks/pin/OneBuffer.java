package org.lockbench.checks.pin;

import static org.lockbench.descriptor.BufferState.VALID;
import static org.lockbench.descriptor.BufferState.refcount;
import static org.lockbench.descriptor.DescriptorSubject.DESCRIPTOR;
import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.pin.PinSubject.PIN;
import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.checks.UnderTest;
import org.lockbench.descriptor.BufferDescriptor;
import org.lockbench.lwlock.LockMode;
import org.lockbench.pin.BufferHeaders;
import org.lockbench.pin.UsageRule;
import org.lockbench.shmem.SharedMemory;

/** A pool of one buffer, in the layout and under the pin protocol being tested. */
final class OneBuffer {
  /** Differs from the first tag, which is zero, in both halves. */
  static final long NEW_TAG = 1L << Integer.SIZE | 1;

  private static final int ID = 0;

  private final BufferHeaders headers;
  private final BufferDescriptor descriptor;

  OneBuffer(SharedMemory memory, Backends backends) {
    BufferDescriptor[] descriptors =
        UnderTest.factory(PIN)
            .allocate(memory, UnderTest.factory(DESCRIPTOR), 1, UnderTest.factory(LWLOCK));
    headers = new BufferHeaders(descriptors, UnderTest.factory(PIN), backends.count());
    descriptor = descriptors[ID];
  }

  /** Returns whether the page is valid. */
  boolean pin(Backend backend) {
    return pin(backend, UsageRule.NORMAL);
  }

  boolean pin(Backend backend, UsageRule rule) {
    return headers.pin(backend, ID, rule);
  }

  void unpin(Backend backend) {
    headers.unpin(backend, ID);
  }

  void lock(Backend backend, LockMode mode) {
    descriptor.contentLock().acquire(backend, mode);
  }

  void unlockAndUnpin(Backend backend, LockMode mode) {
    headers.unlockAndUnpin(backend, ID, mode);
  }

  boolean tryLock(Backend backend, LockMode mode) {
    return descriptor.contentLock().tryAcquire(backend, mode);
  }

  void markDirty(Backend backend) {
    headers.markDirty(backend, ID);
  }

  boolean tryLockToWriteOut(Backend backend) {
    return headers.tryLockToWriteOut(backend, ID);
  }

  void lockToWriteOut(Backend backend) {
    headers.lockToWriteOut(backend, ID);
  }

  void unlockAfterWritingOut(Backend backend) {
    headers.unlockAfterWritingOut(backend, ID);
  }

  /** The header lock keeps new pins out, and so an unpinned buffer's content lock stays free. */
  void requireFreeIfUnpinned(Backend backend) {
    int state = headers.lockHeader(backend, ID);
    if (refcount(state) == 0) {
      require("P6", descriptor.contentLock().tryAcquire(backend, EXCLUSIVE), "a holder has no pin");
      descriptor.contentLock().release(backend, EXCLUSIVE);
    }
    headers.unlockHeader(backend, ID, state, state);
  }

  /** The caller holds a pin. */
  void dirty(Backend backend) {
    descriptor.contentLock().acquire(backend, EXCLUSIVE);
    headers.markDirty(backend, ID);
    descriptor.contentLock().release(backend, EXCLUSIVE);
  }

  /** Sets flags under the header lock, and returns the state that it found. */
  int setFlags(Backend backend, int flags) {
    int state = headers.lockHeader(backend, ID);
    headers.unlockHeader(backend, ID, state, state | flags);
    return state;
  }

  /** Loads another page, as eviction does, unless the buffer is pinned. Tells whether it did. */
  boolean retag(Backend backend) {
    int state = headers.lockHeader(backend, ID);
    boolean unpinned = refcount(state) == 0;
    if (unpinned) {
      descriptor.setTag(NEW_TAG);
    }
    headers.unlockHeader(backend, ID, state, unpinned ? state | VALID : state);
    return unpinned;
  }

  /**
   * Pins, checks that the tag goes with the flag and stays, and tells whether it is the new one.
   */
  boolean visit(Backend backend) {
    boolean valid = pin(backend);
    long tag = descriptor.tag();
    requireEqual("P3", "the tag that goes with the pinned state", tag, valid ? NEW_TAG : 0);
    requireEqual("P4", "the tag at the end of a pin", descriptor.tag(), tag);
    unpin(backend);
    return valid;
  }

  void lockForCleanup(Backend backend) {
    headers.lockForCleanup(backend, ID);
  }

  void releaseCleanupLock(Backend backend) {
    descriptor.contentLock().release(backend, EXCLUSIVE);
  }

  int state() {
    return descriptor.state();
  }

  void checkAtRest() {
    headers.checkAtRest();
  }
}
