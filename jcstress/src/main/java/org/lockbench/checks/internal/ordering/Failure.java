package org.lockbench.checks.internal.ordering;

/** Why a run ended early. As an error it unwinds the backend that found it. */
abstract sealed class Failure extends Error {
  private Failure(String message) {
    super(message, null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
  }

  /** Two plain accesses to one word, one of them a store, of which neither came first. */
  static final class Race extends Failure {
    final int earlierStep;
    final int laterStep;

    Race(int earlierStep, int laterStep) {
      super("a data race");
      this.earlierStep = earlierStep;
      this.laterStep = laterStep;
    }
  }

  static final class Hang extends Failure {
    Hang(String how) {
      super("the backends hang: " + how);
    }
  }

  /** A hang while a scene is set or checked, which takes no steps and is slow to find. */
  static final class LoneHang extends Failure {
    LoneHang() {
      super("the backends hang: one loops for ever by itself");
    }
  }

  /** The code shares or waits where the checker cannot follow, so nothing can be said of it. */
  static final class OutsideSeams extends Failure {
    OutsideSeams(String what) {
      super(what);
    }
  }
}
