package org.lockbench.model.engine;

import org.jspecify.annotations.Nullable;

/** One backend, as the modelled machine sees it. */
final class Task {
  final int slot;
  final SpinLoop spin = new SpinLoop();

  long clock;

  /** Where it runs, or ran last. */
  int core;

  boolean onCpu;
  long sliceEnd;

  int permits;
  boolean blocked;

  /** The line that it fetched last, which nobody can take from it before {@link #keptUntil}. */
  @Nullable Line kept;

  long keptUntil;

  Task(int slot) {
    this.slot = slot;
  }
}
