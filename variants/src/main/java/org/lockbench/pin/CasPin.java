package org.lockbench.pin;

import org.lockbench.backend.Backend;

/** The CAS pin without its back-off: a wait for the header spins, and never sleeps. */
public final class CasPin extends CasBackoffPin {
  @Override
  void delay(Backend backend) {
    backend.spin();
  }

  @Override
  void finishDelay(Backend backend) {}
}
