package org.lockbench.pin;

import org.lockbench.descriptor.BufferState;

/** How far a backend's first pin may raise the usage count (P2). */
public enum UsageRule {
  NORMAL(BufferState.MAX_USAGE),
  /** A bulk scan's ring, which must not make its pages look popular. */
  RING(1);

  private final int cap;

  UsageRule(int cap) {
    this.cap = cap;
  }

  /** The state with one more reference, and one more use if the cap allows. */
  public int pinned(int state) {
    int use = BufferState.usage(state) < cap ? BufferState.ONE_USAGE : 0;
    return state + BufferState.ONE_REFERENCE + use;
  }
}
