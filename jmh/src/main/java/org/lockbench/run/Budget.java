package org.lockbench.run;

import java.time.Duration;
import org.lockbench.run.internal.Method;

/** The time that a run may spend on undecided rows, over all its starts. */
final class Budget {
  private final Duration total;
  private final boolean chosen;
  private Duration spent;

  Budget(Duration usual, Method method, Duration spent) {
    total = method.budget() == null ? usual : method.budget();
    chosen = method.budget() != null;
    this.spent = spent;
  }

  /**
   * Every row gets one pair. Unless the user chose the budget, it gets the fewest that can decide.
   */
  boolean allows(int pairsSoFar, boolean tooFewToDecide, Duration nextSet) {
    return pairsSoFar == 0 || (tooFewToDecide && !chosen) || nextSet.compareTo(left()) <= 0;
  }

  boolean isChosen() {
    return chosen;
  }

  void spend(Duration time) {
    spent = spent.plus(time);
  }

  /** Writes off a rest that is too short for a set, so that only a larger budget starts another. */
  void exhaust() {
    spend(left());
  }

  Duration spent() {
    return spent;
  }

  Duration left() {
    return spent.compareTo(total) < 0 ? total.minus(spent) : Duration.ZERO;
  }

  double shareSpent() {
    return (double) spent.toMillis() / total.toMillis();
  }
}
