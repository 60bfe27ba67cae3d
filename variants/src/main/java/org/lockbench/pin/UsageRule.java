package org.lockbench.pin;

/** How far a backend's first pin may raise the usage count (P2). */
public enum UsageRule {
  NORMAL,
  /** A bulk scan's ring, which must not make its pages look popular. */
  RING;

  /** The state with one more reference, and one more use if the cap allows. */
  public int pinned(int state) {
    return edit().applyTo(state);
  }

  /** Not a field, which the JIT would not take for a constant. */
  StateEdit edit() {
    return this == RING ? StateEdit.RING_PIN : StateEdit.PIN;
  }
}
