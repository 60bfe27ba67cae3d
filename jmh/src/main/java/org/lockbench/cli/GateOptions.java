package org.lockbench.cli;

import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;
import org.lockbench.compare.Comparison;
import org.lockbench.compare.internal.Gate;
import org.lockbench.internal.UsageException;
import org.lockbench.run.internal.Method;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** The options that turn a comparison into an exit code. */
final class GateOptions {
  private static final String LIMIT = Method.GATE;

  @Option(
      names = LIMIT,
      paramLabel = "PERCENT",
      description = "Exit with 1 if a row is worse and has lost more than this much of its speed.")
  private @Nullable String limit;

  @Option(
      names = "--strict",
      description = "Also exit with 1 if a row is missing, or undecided with room for such a loss.")
  private boolean strict;

  /** Refuses bad values. A command calls this before it spends time on measuring. */
  void check() {
    if (limit != null) {
      Percent.share(LIMIT, limit);
    } else if (strict) {
      throw new UsageException("--strict tightens " + LIMIT + " PERCENT, which is missing");
    }
  }

  boolean given() {
    return limit != null;
  }

  /**
   * Gives the exit code, and if a gate was asked for, says why. Nothing may be printed after it.
   *
   * @param comparison all of the command's rows, which share one chance of a false alarm
   */
  int apply(Comparison comparison, PrintWriter err) {
    return apply(comparison, false, err);
  }

  /** The same, but a benchmark that threw or hung gives 1, and closes any gate. */
  int apply(Comparison comparison, boolean benchmarkFailed, PrintWriter err) {
    if (limit == null) {
      return benchmarkFailed ? ExitCode.SOFTWARE : ExitCode.OK;
    }
    Gate gate = new Gate(comparison, Percent.share(LIMIT, limit), strict);
    if (benchmarkFailed) {
      gate.close();
    }
    err.print(gate.text());
    err.flush();
    return gate.passes() ? ExitCode.OK : ExitCode.SOFTWARE;
  }
}
