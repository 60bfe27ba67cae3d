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
  int afterLostCas(Backend backend, BufferDescriptor buffer, int seen) {
    backend.count(Event.CAS_RETRIES);
    int state;
    do {
      delay(backend);
      state = buffer.state();
    } while (has(state, LOCKED));
    return state;
  }

  @Override
  void afterWonCas(Backend backend, int lost) {
    if (lost > 0) {
      finishDelay(backend);
    }
  }
}
