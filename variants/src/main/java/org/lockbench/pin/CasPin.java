package org.lockbench.pin;

import static org.lockbench.descriptor.BufferState.LOCKED;
import static org.lockbench.descriptor.BufferState.has;

import org.lockbench.backend.Backend;
import org.lockbench.descriptor.BufferDescriptor;

/** The CAS pin without its back-off: both waits for the header spin, and never sleep. */
public final class CasPin extends CasBackoffPin {
  @Override
  public int lockHeader(Backend backend, BufferDescriptor buffer) {
    while (true) {
      int state = buffer.fetchOrState(LOCKED);
      if (!has(state, LOCKED)) {
        return state | LOCKED;
      }
      backend.spin();
    }
  }

  @Override
  int waitHeaderUnlocked(Backend backend, BufferDescriptor buffer) {
    while (true) {
      int state = buffer.state();
      if (!has(state, LOCKED)) {
        return state;
      }
      backend.spin();
    }
  }
}
