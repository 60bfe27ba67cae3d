package org.lockbench.run;

import org.jspecify.annotations.Nullable;
import org.lockbench.benchmarks.internal.TurnLink;
import org.lockbench.shmem.InvariantViolation;
import org.openjdk.jmh.runner.BenchmarkException;

/** A benchmark threw, hung or crashed, or its results could not be saved. */
public final class RunFailure extends RuntimeException {
  private final String detail;

  public RunFailure(String message) {
    this(message, "", null);
  }

  RunFailure(String message, String detail, @Nullable Throwable cause) {
    super(message, cause);
    this.detail = detail;
  }

  /** Whether the code under test is wrong, so that trying again would prove nothing. */
  boolean isViolation() {
    return rootOf(this) instanceof InvariantViolation
        || (rootOf(this) instanceof TurnLink.Failure relayed && relayed.isViolation());
  }

  /** JMH wraps what the benchmark threw, and carries it as a suppressed exception. */
  static Throwable rootOf(Throwable failure) {
    if (failure instanceof BenchmarkException && failure.getSuppressed().length > 0) {
      return rootOf(failure.getSuppressed()[0]);
    }
    Throwable cause = failure.getCause();
    return cause == null ? failure : rootOf(cause);
  }

  /** The fork's own output and its thread dump, where there are any. */
  public String detail() {
    return detail;
  }
}
