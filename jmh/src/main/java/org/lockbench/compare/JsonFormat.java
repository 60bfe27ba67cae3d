package org.lockbench.compare;

import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lockbench.compare.internal.DiffJson;
import org.lockbench.results.Result;

/** A comparison for programs, with every figure exact. */
final class JsonFormat {
  private JsonFormat() {}

  static void write(Comparison comparison, PrintWriter out) {
    new DiffJson(
            comparison.rows().stream().map(JsonFormat::row).iterator(),
            comparison.tables().stream().flatMap(JsonFormat::geometricMeans).toList(),
            comparison.unmatched().stream().map(JsonFormat::unmatched).iterator(),
            comparison.warnings())
        .write(out);
  }

  private static DiffJson.Row row(Row row) {
    Estimate estimate = row.estimate();
    return new DiffJson.Row(
        identity(row.benchmark(), row.threads(), row.candidate()),
        row.baselineName(),
        row.candidateName(),
        finite(row.baselineScore()),
        finite(row.candidateScore()),
        row.unit(),
        finite(estimate.speedup()),
        interval(estimate),
        finite(estimate.p()),
        row.verdict().label(),
        estimate.basis().label(),
        row.pairs().size(),
        positive(row.forksToSettle().orElse(0)),
        row.oversubscribed(),
        row.predicted(),
        row.counters().stream().map(JsonFormat::counter).toList(),
        row.metric().isEmpty() ? null : row.metric(),
        row.secondaries().stream().map(JsonFormat::secondary).toList());
  }

  private static DiffJson.Secondary secondary(Row part) {
    return new DiffJson.Secondary(
        part.metric(),
        finite(part.baselineScore()),
        finite(part.candidateScore()),
        part.unit(),
        finite(part.estimate().speedup()),
        interval(part.estimate()),
        part.verdict().label());
  }

  private static List<@Nullable Double> interval(Estimate estimate) {
    return Arrays.asList(finite(estimate.low()), finite(estimate.high()));
  }

  private static DiffJson.Counter counter(CounterChange change) {
    return new DiffJson.Counter(
        change.name(),
        finite(change.baseline()),
        finite(change.candidate()),
        change.unit(),
        change.baselineIsMagnitude() || change.candidateIsMagnitude());
  }

  private static Stream<DiffJson.Mean> geometricMeans(Table table) {
    Row first = table.rows().get(0);
    return table.geometricMeans().entrySet().stream()
        .map(
            mean ->
                new DiffJson.Mean(
                    first.pair().named().benchmarkClass(),
                    first.pair().mode().label(),
                    first.baselineName(),
                    mean.getKey(),
                    finite(mean.getValue()),
                    first.predicted()));
  }

  private static DiffJson.Unmatched unmatched(Unmatched row) {
    Result result = row.result();
    return new DiffJson.Unmatched(
        identity(result.benchmark(), result.threads(), result),
        result.predicted(),
        row.source(),
        row.reason(),
        row.missing());
  }

  private static DiffJson.Identity identity(String benchmark, int threads, Result result) {
    return new DiffJson.Identity(
        benchmark, result.mode().label(), positive(threads), result.params());
  }

  private static @Nullable Integer positive(int count) {
    return count > 0 ? count : null;
  }

  private static @Nullable Double finite(double value) {
    return Double.isFinite(value) ? value : null;
  }
}
