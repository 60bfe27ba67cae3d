package org.lockbench.pin;

import org.lockbench.descriptor.BufferState;

/**
 * One change to a descriptor's state. It is a record and no lambda, so that the JIT can fold a
 * constant one into the CAS loop that all of them share.
 *
 * @param usageCap the edit adds one use while usage is below this (P2)
 */
record StateEdit(int references, int usageCap, int flags) {
  static final StateEdit PIN = new StateEdit(1, BufferState.MAX_USAGE, 0);
  static final StateEdit RING_PIN = new StateEdit(1, 1, 0);
  static final StateEdit UNPIN = new StateEdit(-1, 0, 0);
  static final StateEdit MARK_DIRTY =
      new StateEdit(0, 0, BufferState.DIRTY | BufferState.JUST_DIRTIED);

  int changeTo(int state) {
    return applyTo(state) - state;
  }

  int applyTo(int state) {
    int use = BufferState.usage(state) < usageCap ? BufferState.ONE_USAGE : 0;
    return (state + references * BufferState.ONE_REFERENCE + use) | flags;
  }
}
