package org.lockbench.pin;

import org.lockbench.backend.Backend;
import org.lockbench.descriptor.BufferDescriptor;
import org.lockbench.descriptor.BufferState;
import org.lockbench.descriptor.DescriptorLayout;
import org.lockbench.lwlock.LWLock;
import org.lockbench.lwlock.LockMode;
import org.lockbench.shmem.SharedMemory;

/** The {@code pin} subject: every way to change a descriptor's state. A protocol has no fields. */
public interface PinProtocol {
  /** The layout's descriptors, with the content locks that go with this protocol. */
  default BufferDescriptor[] allocate(
      SharedMemory memory, DescriptorLayout layout, int count, LWLock.Factory lwlocks) {
    return layout.allocate(memory, count, lwlocks);
  }

  /** A backend's first pin. Returns whether the page is valid. */
  boolean pin(Backend backend, BufferDescriptor buffer, UsageRule rule);

  /** A backend's last unpin. Signals the cleanup waiter if that leaves it alone. */
  void unpin(Backend backend, BufferDescriptor buffer);

  /** Releases the content lock and the backend's last pin. */
  default void unlockAndUnpin(Backend backend, BufferDescriptor buffer, LockMode mode) {
    buffer.contentLock().release(backend, mode);
    unpin(backend, buffer);
  }

  /** Takes the content lock in the mode that writing the page to disk needs. */
  default void lockToWriteOut(Backend backend, BufferDescriptor buffer) {
    buffer.contentLock().acquire(backend, LockMode.SHARED);
  }

  /** Never queues. */
  default boolean tryLockToWriteOut(Backend backend, BufferDescriptor buffer) {
    return buffer.contentLock().tryAcquire(backend, LockMode.SHARED);
  }

  default void unlockAfterWritingOut(Backend backend, BufferDescriptor buffer) {
    buffer.contentLock().release(backend, LockMode.SHARED);
  }

  /** Sets {@code DIRTY} and {@code JUST_DIRTIED}, under a pin and the exclusive content lock. */
  void markDirty(Backend backend, BufferDescriptor buffer);

  /** {@code LockBufHdr}. Returns the state. */
  int lockHeader(Backend backend, BufferDescriptor buffer);

  /**
   * {@code UnlockBufHdr}: changes the state from what {@link #lockHeader} returned to {@code
   * edited}.
   */
  void unlockHeader(Backend backend, BufferDescriptor buffer, int locked, int edited);

  /**
   * Sets {@code PIN_COUNT_WAITER} and unlocks the header.
   *
   * @return false, with the flag clear, if the other pins turn out to have gone already
   */
  default boolean unlockHeaderAsWaiter(Backend backend, BufferDescriptor buffer, int locked) {
    unlockHeader(backend, buffer, locked, locked | BufferState.PIN_COUNT_WAITER);
    return true;
  }

  /** Unlocks the header, then signals the cleanup waiter if its pin is the only one left (P5). */
  default void unlockHeaderAndSignal(
      Backend backend, BufferDescriptor buffer, int locked, int edited) {
    if (BufferState.has(edited, BufferState.PIN_COUNT_WAITER)
        && BufferState.refcount(edited) == 1) {
      int waiter = buffer.waitBackend();
      unlockHeader(backend, buffer, locked, edited & ~BufferState.PIN_COUNT_WAITER);
      backend.peer(waiter).postSemaphore();
    } else {
      unlockHeader(backend, buffer, locked, edited);
    }
  }
}
