package org.lockbench.pin;

import static org.lockbench.descriptor.BufferState.DIRTY;
import static org.lockbench.descriptor.BufferState.JUST_DIRTIED;
import static org.lockbench.descriptor.BufferState.LOCKED;
import static org.lockbench.descriptor.BufferState.ONE_REFERENCE;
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
    int state = whenUnlocked(backend, buffer, buffer.state());
    for (int lost = 0; ; lost++) {
      int seen = buffer.casState(state, rule.pinned(state));
      if (seen == state) {
        afterWonCas(backend, lost);
        return has(state, VALID);
      }
      state = afterLostCas(backend, buffer, seen);
    }
  }

  @Override
  public void unpin(Backend backend, BufferDescriptor buffer) {
    signalWaiter(backend, buffer, update(backend, buffer, ONE_REFERENCE, 0));
  }

  @Override
  public final void markDirty(Backend backend, BufferDescriptor buffer) {
    update(backend, buffer, 0, DIRTY | JUST_DIRTIED);
  }

  @Override
  public final int lockHeader(Backend backend, BufferDescriptor buffer) {
    int state = buffer.fetchOrState(LOCKED);
    while (has(state, LOCKED)) {
      delay(backend);
      state = buffer.fetchOrState(LOCKED);
    }
    finishDelay(backend);
    return state | LOCKED;
  }

  @Override
  public void unlockHeader(Backend backend, BufferDescriptor buffer, int locked, int edited) {
    buffer.releaseState(edited & ~LOCKED);
  }

  /** The pin's loop again, for the other two edits. Returns the state that it replaced. */
  private int update(Backend backend, BufferDescriptor buffer, int subtract, int flags) {
    int state = whenUnlocked(backend, buffer, buffer.state());
    for (int lost = 0; ; lost++) {
      int seen = buffer.casState(state, (state - subtract) | flags);
      if (seen == state) {
        afterWonCas(backend, lost);
        return state;
      }
      state = afterLostCas(backend, buffer, seen);
    }
  }

  /** Looks again under the header lock, since another unpin may have signalled meanwhile. */
  final void signalWaiter(Backend backend, BufferDescriptor buffer, int replaced) {
    if (has(replaced, PIN_COUNT_WAITER)) {
      int locked = lockHeader(backend, buffer);
      unlockHeaderAndSignal(backend, buffer, locked, locked);
    }
  }

  /** Returns the state to try next. As committed, that is at once the one just seen. */
  int afterLostCas(Backend backend, BufferDescriptor buffer, int seen) {
    backend.count(Event.CAS_RETRIES);
    return whenUnlocked(backend, buffer, seen);
  }

  void afterWonCas(Backend backend, int lost) {}

  final int whenUnlocked(Backend backend, BufferDescriptor buffer, int state) {
    return has(state, LOCKED) ? waitHeaderUnlocked(backend, buffer) : state;
  }

  private int waitHeaderUnlocked(Backend backend, BufferDescriptor buffer) {
    int state = buffer.state();
    while (has(state, LOCKED)) {
      delay(backend);
      state = buffer.state();
    }
    finishDelay(backend);
    return state;
  }

  void delay(Backend backend) {
    backend.spinDelay().perform();
  }

  void finishDelay(Backend backend) {
    backend.spinDelay().finish();
  }
}
