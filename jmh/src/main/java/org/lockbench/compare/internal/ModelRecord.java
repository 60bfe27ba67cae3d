package org.lockbench.compare.internal;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import org.lockbench.compare.Numbers;
import org.lockbench.results.Metric;
import org.lockbench.results.Result;
import org.lockbench.results.internal.Standing;

/** What a table or chart must say of the model behind its predicted rows. */
public record ModelRecord(List<Standing> standings) {
  public static ModelRecord of(Stream<Result> rows) {
    return new ModelRecord(
        rows.filter(Result::predicted).map(row -> row.setup().standing()).distinct().toList());
  }

  /** Both sides' cache-line transfers per operation. */
  public static String traffic(Result baseline, Result candidate) {
    return transfers(baseline) + " -> " + transfers(candidate);
  }

  private static String transfers(Result side) {
    Metric transfers = side.secondaries().get("transfers");
    return Numbers.score(transfers == null ? Double.NaN : transfers.median());
  }

  public boolean unreliable() {
    return standings.stream().anyMatch(Standing::unreliable);
  }

  /** Empty for measurements. */
  public String sentences() {
    return standings.stream().map(Standing::summary).distinct().collect(joining(" "));
  }

  /** For an axis, which is all that stays with a chart that is saved by itself. */
  public String suffix() {
    if (unreliable()) {
      return "; unreliable";
    }
    return standings.stream().allMatch(Standing::tested) ? "" : "; untested";
  }
}
