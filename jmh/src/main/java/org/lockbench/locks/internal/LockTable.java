package org.lockbench.locks.internal;

import static java.util.Comparator.comparing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.lockbench.workload.Scenario;
import org.lockbench.workload.Workloads;

/** One scenario's locks, with those that were waited for longest first. */
public record LockTable(Scenario scenario, long operations, List<Row> rows) {

  /** What {@code --format json} prints. */
  public record Json(List<Row> rows) {}

  /**
   * One family of locks in one mode.
   *
   * @param waitedShare of the acquisitions, from 0 to 1
   * @param timeShare of the threads' time, from 0 to 1
   */
  public record Row(
      String subject,
      String variant,
      int threads,
      Map<String, String> params,
      String family,
      String mode,
      double perOperation,
      double waitedShare,
      double waitedNanosPerOperation,
      double timeShare,
      @Nullable Real realServer) {}

  /** Measured elsewhere, on a PostgreSQL server with one client. */
  public record Real(String release, double perTransaction) {}

  static LockTable of(Scenario scenario, LockCount.Totals totals) {
    Map<List<String>, Real> real = new HashMap<>();
    RealServer.matching(scenario)
        .ifPresent(
            server ->
                server
                    .perTransaction()
                    .forEach((key, count) -> real.put(key, new Real(server.release(), count))));
    Map<List<String>, LockCount> counts = new HashMap<>();
    // A lock that only the real server takes gets a row too.
    real.forEach(
        (key, theirs) -> {
          if (theirs.perTransaction() > 0) {
            counts.put(key, new LockCount(key.get(0), key.get(1), 0, 0, 0));
          }
        });
    totals.counts().forEach(count -> counts.put(List.of(count.family(), count.mode()), count));
    List<Row> rows = new ArrayList<>();
    counts.forEach((key, count) -> rows.add(row(scenario, totals, count, real.get(key))));
    rows.sort(
        comparing(Row::timeShare).reversed().thenComparing(Row::family).thenComparing(Row::mode));
    return new LockTable(scenario, totals.operations(), List.copyOf(rows));
  }

  private static Row row(
      Scenario scenario, LockCount.Totals totals, LockCount count, @Nullable Real real) {
    Map<String, String> params = new TreeMap<>(scenario.values());
    params.remove(Workloads.VARIANT);
    return new Row(
        scenario.subject().name(),
        scenario.variant(),
        scenario.threads(),
        params,
        count.family(),
        count.mode(),
        (double) count.calls() / totals.operations(),
        (double) count.waits() / Math.max(1, count.calls()),
        (double) count.waitedNanos() / totals.operations(),
        (double) count.waitedNanos() / totals.threadNanos(),
        real);
  }

  /** The release whose counts stand beside ours, if any do. */
  public Optional<String> realRelease() {
    return rows.stream()
        .flatMap(row -> Optional.ofNullable(row.realServer()).stream())
        .map(Real::release)
        .findFirst();
  }
}
