package org.lockbench.pin;

import static org.lockbench.descriptor.BufferState.DIRTY;
import static org.lockbench.descriptor.BufferState.JUST_DIRTIED;
import static org.lockbench.descriptor.BufferState.ONE_REFERENCE;
import static org.lockbench.descriptor.BufferState.VALID;
import static org.lockbench.descriptor.BufferState.has;

import org.lockbench.backend.Backend;
import org.lockbench.descriptor.BufferDescriptor;

/** Up to 9.5: every change takes the header's spinlock. */
public final class SpinlockPin implements PinProtocol {
  @Override
  public boolean pin(Backend backend, BufferDescriptor buffer, UsageRule rule) {
    int state = lockHeader(backend, buffer);
    unlockHeader(backend, buffer, state, rule.pinned(state));
    return has(state, VALID);
  }

  @Override
  public void unpin(Backend backend, BufferDescriptor buffer) {
    int state = lockHeader(backend, buffer);
    unlockHeaderAndSignal(backend, buffer, state, state - ONE_REFERENCE);
  }

  @Override
  public void markDirty(Backend backend, BufferDescriptor buffer) {
    int state = lockHeader(backend, buffer);
    unlockHeader(backend, buffer, state, state | DIRTY | JUST_DIRTIED);
  }

  @Override
  public int lockHeader(Backend backend, BufferDescriptor buffer) {
    buffer.headerSpinLock().acquire(backend);
    return buffer.state();
  }

  @Override
  public void unlockHeader(Backend backend, BufferDescriptor buffer, int locked, int edited) {
    buffer.setState(edited);
    buffer.headerSpinLock().release();
  }
}
