package org.lockbench.pin;

import static org.lockbench.descriptor.BufferState.LOCKED;
import static org.lockbench.descriptor.BufferState.ONE_REFERENCE;
import static org.lockbench.descriptor.BufferState.PIN_COUNT_WAITER;
import static org.lockbench.descriptor.BufferState.refcount;

import org.lockbench.backend.Backend;
import org.lockbench.descriptor.BufferDescriptor;

/**
 * Version 19: an unpin is one subtraction, even while the header is locked. So the holder's word
 * may be stale, and it must add its edits instead of storing them.
 */
public sealed class FetchAddPin extends CasBackoffPin permits MergedLockPin {
  @Override
  public void unpin(Backend backend, BufferDescriptor buffer) {
    signalWaiter(backend, buffer, buffer.fetchAddState(-ONE_REFERENCE));
  }

  /** Nothing that the holder edits can have changed under it, so the difference is exact. */
  @Override
  public void unlockHeader(Backend backend, BufferDescriptor buffer, int locked, int edited) {
    buffer.fetchAddState((edited & ~LOCKED) - locked);
  }

  /** An unpin since the caller's look at the refcount saw no flag, and signalled nobody (P5). */
  @Override
  public boolean unlockHeaderAsWaiter(Backend backend, BufferDescriptor buffer, int locked) {
    int flagged = headerOf(buffer.fetchOrState(PIN_COUNT_WAITER)) | PIN_COUNT_WAITER;
    boolean mustWait = refcount(flagged) > 1;
    unlockHeader(backend, buffer, flagged, mustWait ? flagged : flagged & ~PIN_COUNT_WAITER);
    return mustWait;
  }
}
