package org.lockbench.checks.internal.ordering;

/**
 * A vector clock: for each backend, the last of its steps that is known to have happened. A word's
 * stores remember who saw them when, so this also gives the oldest store that may still be read.
 */
final class View {
  static final int MAX_BACKENDS = 4;

  /** The place of the one order of all volatile accesses, beside the backends. */
  static final int VOLATILES = MAX_BACKENDS;

  static final int WIDTH = MAX_BACKENDS + 1;

  /** Knows only the scene that was set before the backends started. Never changed. */
  static final View START = new View();

  private final int[] steps;

  View() {
    this(new int[WIDTH]);
  }

  private View(int[] steps) {
    this.steps = steps;
  }

  /** Steps count from 1, so that 0 can stand for one that never happened. */
  boolean knows(int backend, int step) {
    return step <= steps[backend];
  }

  void advance(int backend, int step) {
    steps[backend] = step;
  }

  void join(View other) {
    for (int place = 0; place < WIDTH; place++) {
      steps[place] = Math.max(steps[place], other.steps[place]);
    }
  }

  View copy() {
    return new View(steps.clone());
  }
}
