package org.lockbench.pin;

import static org.lockbench.descriptor.BufferState.LOCKED;
import static org.lockbench.descriptor.BufferState.PIN_COUNT_WAITER;
import static org.lockbench.descriptor.BufferState.VALID;
import static org.lockbench.descriptor.BufferState.has;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Event;
import org.lockbench.descriptor.BufferDescriptor;

/**
 * 9.6 (48354581): pins and unpins are CAS loops, and the header lock is a bit of the state.
 * Unlocking stores the holder's whole word, so nobody else may change a locked word.
 */
public sealed class CasBackoffPin implements PinProtocol
    permits CasPin, CasRetryBackoffPin, FetchAddPin {

  @Override
  public final boolean pin(Backend backend, BufferDescriptor buffer, UsageRule rule) {
    return has(update(backend, buffer, rule.edit()), VALID);
  }

  @Override
  public void unpin(Backend backend, BufferDescriptor buffer) {
    signalWaiter(backend, buffer, update(backend, buffer, StateEdit.UNPIN));
  }

  @Override
  public final void markDirty(Backend backend, BufferDescriptor buffer) {
    update(backend, buffer, StateEdit.MARK_DIRTY);
  }

  /** Returns the state that it replaced. A lost CAS is repeated at once, with the state it saw. */
  int update(Backend backend, BufferDescriptor buffer, StateEdit edit) {
    int seen = buffer.state();
    while (true) {
      int state = whenUnlocked(backend, buffer, seen);
      seen = buffer.casState(state, state + edit.changeTo(headerOf(state)));
      if (seen == state) {
        return state;
      }
      backend.count(Event.CAS_RETRIES);
    }
  }

  @Override
  public int lockHeader(Backend backend, BufferDescriptor buffer) {
    int state = buffer.fetchOrState(LOCKED);
    while (has(state, LOCKED)) {
      backend.spinDelay().perform();
      state = buffer.fetchOrState(LOCKED);
    }
    backend.spinDelay().finish();
    return headerOf(state) | LOCKED;
  }

  @Override
  public void unlockHeader(Backend backend, BufferDescriptor buffer, int locked, int edited) {
    buffer.releaseState(edited & ~LOCKED);
  }

  /** The state without any bits that belong to the content lock. */
  int headerOf(int state) {
    return state;
  }

  final int whenUnlocked(Backend backend, BufferDescriptor buffer, int state) {
    return has(state, LOCKED) ? waitHeaderUnlocked(backend, buffer) : state;
  }

  /** {@code WaitBufHdrUnlocked}. Returns the first unlocked state. */
  int waitHeaderUnlocked(Backend backend, BufferDescriptor buffer) {
    int state = buffer.state();
    while (has(state, LOCKED)) {
      backend.spinDelay().perform();
      state = buffer.state();
    }
    backend.spinDelay().finish();
    return state;
  }

  /** Looks again under the header lock, since another unpin may have signalled meanwhile. */
  final void signalWaiter(Backend backend, BufferDescriptor buffer, int replaced) {
    if (has(replaced, PIN_COUNT_WAITER)) {
      int locked = lockHeader(backend, buffer);
      unlockHeaderAndSignal(backend, buffer, locked, locked);
    }
  }
}
