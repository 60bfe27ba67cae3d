package org.lockbench.run;

import org.jspecify.annotations.Nullable;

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

  /** The fork's own output and its thread dump, where there are any. */
  public String detail() {
    return detail;
  }
}
