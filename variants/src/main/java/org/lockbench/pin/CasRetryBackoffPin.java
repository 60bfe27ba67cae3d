package org.lockbench.pin;

import static org.lockbench.descriptor.BufferState.LOCKED;
import static org.lockbench.descriptor.BufferState.has;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Event;
import org.lockbench.descriptor.BufferDescriptor;

/**
 * A reconstruction of the pin thread's {@code backoff.patch}: a lost CAS takes a spin delay too.
 * All the retries of one loop count as one wait, so a backend that keeps losing ends up asleep.
 */
public final class CasRetryBackoffPin extends CasBackoffPin {
  @Override
  int update(Backend backend, BufferDescriptor buffer, StateEdit edit) {
    int state = whenUnlocked(backend, buffer, buffer.state());
    return swapped(buffer, state, edit) ? state : retry(backend, buffer, edit);
  }

  private static int retry(Backend backend, BufferDescriptor buffer, StateEdit edit) {
    int state;
    do {
      backend.count(Event.CAS_RETRIES);
      state = delayUntilUnlocked(backend, buffer);
    } while (!swapped(buffer, state, edit));
    backend.spinDelay().finish();
    return state;
  }

  private static int delayUntilUnlocked(Backend backend, BufferDescriptor buffer) {
    int state;
    do {
      backend.spinDelay().perform();
      state = buffer.state();
    } while (has(state, LOCKED));
    return state;
  }

  private static boolean swapped(BufferDescriptor buffer, int state, StateEdit edit) {
    return buffer.casState(state, edit.applyTo(state)) == state;
  }
}
