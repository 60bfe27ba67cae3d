package org.lockbench.pin;

import static org.lockbench.pin.ContentBits.HOLDS;
import static org.lockbench.pin.ContentBits.ONE_SHARER;
import static org.lockbench.pin.ContentBits.WRITER;

import org.lockbench.backend.Proc;
import org.lockbench.lwlock.LockMode;

/** Version 19's three ways to hold a content lock (P6). */
enum ContentMode {
  SHARE,
  /** Beside sharers, but one at a time. Writing a page out takes it (82467f62). */
  SHARE_EXCLUSIVE,
  EXCLUSIVE;

  static ContentMode of(LockMode mode) {
    return mode == LockMode.EXCLUSIVE ? EXCLUSIVE : SHARE;
  }

  static ContentMode awaitedBy(Proc waiter) {
    if (waiter.waitsShareExclusive()) {
      return SHARE_EXCLUSIVE;
    }
    return waiter.waitsExclusive() ? EXCLUSIVE : SHARE;
  }

  void startWaiting(Proc waiter) {
    if (this == SHARE_EXCLUSIVE) {
      waiter.startWaitingShareExclusive();
    } else {
      waiter.startWaiting(this == EXCLUSIVE);
    }
  }

  /** What one hold adds to the state. Not a field, which the JIT would not take for a constant. */
  int hold() {
    return (this == SHARE ? 0 : WRITER) + (this == EXCLUSIVE ? 0 : ONE_SHARER);
  }

  boolean isFreeIn(int state) {
    if (this == SHARE) {
      return (state & HOLDS) != WRITER;
    }
    return (state & (this == EXCLUSIVE ? HOLDS : WRITER)) == 0;
  }
}
