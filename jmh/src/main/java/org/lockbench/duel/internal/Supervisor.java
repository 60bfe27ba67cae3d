package org.lockbench.duel.internal;

import java.time.Duration;

/** Ends a fork that hangs. */
public interface Supervisor {
  /** Replaces any earlier deadline. */
  void expectProgressWithin(Duration limit, long pid);
}
