package org.lockbench.model.engine;

/** One backend, as the modelled machine sees it. */
final class Task {
  static final int NO_WORD = -1;

  final int slot;
  final Overlap overlap = new Overlap();
  final SpinLoop spin = new SpinLoop();

  long clock;

  /** Where it runs, or ran last. */
  int core;

  boolean onCpu;
  long sliceEnd;

  int permits;
  boolean blocked;

  /** The word that its last access changed atomically, if it did. */
  int lastAtomicWord = NO_WORD;

  Task(int slot) {
    this.slot = slot;
  }
}
