package org.lockbench.pin;

import static org.lockbench.descriptor.BufferState.ONE_REFERENCE;

import org.lockbench.backend.Backend;
import org.lockbench.descriptor.BufferDescriptor;
import org.lockbench.descriptor.DescriptorLayout;
import org.lockbench.lwlock.LWLock;
import org.lockbench.lwlock.LockMode;
import org.lockbench.shmem.SharedMemory;

/**
 * 19 (fcb9c977, f39cb8c0): the content lock is more bits of the state, so one subtraction can
 * unlock and unpin. Whoever locks the header sees none of those bits, and its edits are added to
 * them.
 *
 * <p>Descriptors that {@link #allocate} did not make keep their own LWLocks, as in {@code
 * fetch-add}.
 */
final class MergedLockPin extends FetchAddPin {
  @Override
  public BufferDescriptor[] allocate(
      SharedMemory memory, DescriptorLayout layout, int count, LWLock.Factory unused) {
    BufferDescriptor[] descriptors = layout.allocate(memory, count, at -> new MergedLock(at, this));
    for (BufferDescriptor descriptor : descriptors) {
      ((MergedLock) descriptor.contentLock()).attachTo(descriptor);
    }
    return descriptors;
  }

  @Override
  public void unlockAndUnpin(Backend backend, BufferDescriptor buffer, LockMode mode) {
    if (buffer.contentLock() instanceof MergedLock lock) {
      signalWaiter(backend, buffer, lock.release(backend, ContentMode.of(mode), ONE_REFERENCE));
    } else {
      super.unlockAndUnpin(backend, buffer, mode);
    }
  }

  @Override
  public boolean tryLockToWriteOut(Backend backend, BufferDescriptor buffer) {
    return buffer.contentLock() instanceof MergedLock lock
        ? lock.tryAcquire(backend, ContentMode.SHARE_EXCLUSIVE)
        : super.tryLockToWriteOut(backend, buffer);
  }

  @Override
  public void lockToWriteOut(Backend backend, BufferDescriptor buffer) {
    if (buffer.contentLock() instanceof MergedLock lock) {
      lock.acquire(backend, ContentMode.SHARE_EXCLUSIVE);
    } else {
      super.lockToWriteOut(backend, buffer);
    }
  }

  @Override
  public void unlockAfterWritingOut(Backend backend, BufferDescriptor buffer) {
    if (buffer.contentLock() instanceof MergedLock lock) {
      lock.release(backend, ContentMode.SHARE_EXCLUSIVE, /* pins= */ 0);
    } else {
      super.unlockAfterWritingOut(backend, buffer);
    }
  }

  @Override
  int update(Backend backend, BufferDescriptor buffer, StateEdit edit) {
    requireCountable(backend);
    return super.update(backend, buffer, edit);
  }

  @Override
  public int lockHeader(Backend backend, BufferDescriptor buffer) {
    requireCountable(backend);
    return super.lockHeader(backend, buffer);
  }

  /** Every pin comes through one of the two callers, and every holder has a pin. */
  private static void requireCountable(Backend backend) {
    if (backend.slot() >= ContentBits.MAX_BACKENDS) {
      throw new IllegalStateException(
          "merged-lock has room to count only " + ContentBits.MAX_BACKENDS + " backends");
    }
  }

  @Override
  int headerOf(int state) {
    return state & ~ContentBits.ALL;
  }
}
