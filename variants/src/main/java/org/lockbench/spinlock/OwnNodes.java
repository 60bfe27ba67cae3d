package org.lockbench.spinlock;

import org.lockbench.backend.Backend;
import org.lockbench.backend.PrivateInts;

/** The node that each backend will use next, in a lock whose nodes change hands. */
final class OwnNodes {
  private final PrivateInts[] bySlot;

  /** Each backend starts with the node that has its slot's number. */
  OwnNodes(int backends) {
    bySlot = new PrivateInts[backends];
    for (int slot = 0; slot < backends; slot++) {
      bySlot[slot] = new PrivateInts(1);
      bySlot[slot].set(0, slot);
    }
  }

  int of(Backend backend) {
    return bySlot[backend.slot()].get(0);
  }

  void adopt(Backend backend, int node) {
    bySlot[backend.slot()].set(0, node);
  }
}
