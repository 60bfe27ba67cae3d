package org.lockbench.wal;

import java.util.Arrays;
import org.lockbench.backend.Backend;
import org.lockbench.backend.PrivateInts;

/** A position that each backend remembers for itself. It starts at 0, which is before the log. */
final class PrivatePositions {
  private final PrivateInts[] bySlot;

  PrivatePositions(int backends) {
    bySlot = new PrivateInts[backends];
    Arrays.setAll(bySlot, slot -> new PrivateInts(2));
  }

  long get(Backend backend) {
    PrivateInts own = bySlot[backend.slot()];
    return Positions.join(own.get(0), own.get(1));
  }

  void set(Backend backend, long position) {
    PrivateInts own = bySlot[backend.slot()];
    own.set(0, (int) position);
    own.set(1, Positions.high(position));
  }
}
