package org.lockbench.run;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.lockbench.benchmarks.internal.TurnLink;
import org.lockbench.shmem.InvariantViolation;
import org.openjdk.jmh.runner.BenchmarkException;

/** A benchmark threw, hung or crashed, or its results could not be saved. */
public final class RunFailure extends RuntimeException {
  private final String detail;
  private final boolean pluginHang;

  public RunFailure(String message) {
    this(message, "", null);
  }

  RunFailure(String message, String detail, @Nullable Throwable cause) {
    this(message, detail, cause, false);
  }

  private RunFailure(String message, String detail, @Nullable Throwable cause, boolean pluginHang) {
    super(message, cause);
    this.detail = detail;
    this.pluginHang = pluginHang;
  }

  RunFailure asPluginHang() {
    return new RunFailure(String.valueOf(getMessage()), detail, this, true);
  }

  /** Whether a plug-in hung, which resuming would only repeat or hide. */
  boolean isPluginHang() {
    return pluginHang;
  }

  /** This failure with its detail moved to a file that the message names, if the disk allows. */
  RunFailure savedIn(Path file) {
    if (detail.isEmpty()) {
      return this;
    }
    try {
      WholeFiles.write(file, getMessage() + "\n\n" + detail);
      return new RunFailure(getMessage() + " (see " + file + ")", "", this, pluginHang);
    } catch (RunFailure alsoFailed) {
      return this;
    }
  }

  /** This failure with the fork's output at the start of its detail. */
  RunFailure after(String output) {
    return new RunFailure(String.valueOf(getMessage()), output + detail, this, pluginHang);
  }

  RunFailure adding(String advice) {
    return new RunFailure(getMessage() + "; " + advice, detail, this, pluginHang);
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

  /** The fork's own output and its thread dump, where there are any that no file holds yet. */
  public String detail() {
    return detail;
  }
}
