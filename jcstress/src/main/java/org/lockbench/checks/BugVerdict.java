package org.lockbench.checks;

import java.time.Duration;
import java.util.function.Supplier;

/** A bug is caught only by a wrong outcome or a hang, in a check that passes without it. */
final class BugVerdict {
  private BugVerdict() {}

  /**
   * Passes if the bug was caught, and then keeps what the check found.
   *
   * @param patience how long to repeat a check that passes, for one that depends on luck
   */
  static Result of(Result withoutBug, Supplier<Result> runWithBug, Duration patience) {
    if (!withoutBug.passed()) {
      return withoutBug.failed()
          ? Result.error("its check fails even without the bug", "")
          : withoutBug;
    }
    long deadline = System.nanoTime() + patience.toNanos();
    Result withBug;
    do {
      withBug = runWithBug.get();
    } while (withBug.passed() && System.nanoTime() - deadline < 0);
    return switch (withBug.status()) {
      case WRONG ->
          new Result(Result.Status.PASSED, withBug.count(), withBug.finding(), withBug.evidence());
      case PASSED -> Result.wrong("it survived, so the checks are too weak", "");
      case SKIPPED -> Result.error("its check was skipped: " + withBug.finding(), "");
      case INCONCLUSIVE, ERROR -> withBug;
    };
  }
}
