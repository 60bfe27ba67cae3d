package org.lockbench.compare;

import java.util.List;
import java.util.Set;
import org.lockbench.results.Fixtures;
import org.lockbench.results.Jvm;
import org.lockbench.results.Metric;
import org.lockbench.results.Mode;
import org.lockbench.results.Result;
import org.lockbench.results.internal.Setup;

/** Rows whose files say how they were measured. */
final class Rows {
  private Rows() {}

  /** A throughput row with an error bar and a count, but no forks. */
  static Result inTable(String name, double score, double error, int samples) {
    return with(
        Fixtures.row(name, Mode.THROUGHPUT, new Metric(score, error, "ops/s", List.of())),
        Jvm.UNKNOWN,
        new Setup("", Setup.Phase.UNKNOWN, Setup.Phase.UNKNOWN, 0, samples, Set.of()));
  }

  static Result with(Result row, Jvm jvm, Setup setup) {
    return new Result(
        row.benchmark(),
        row.shortened(),
        row.mode(),
        row.threads(),
        row.params(),
        row.primary(),
        row.secondaries(),
        row.latencies(),
        jvm,
        false,
        false,
        row.pairs(),
        setup);
  }
}
