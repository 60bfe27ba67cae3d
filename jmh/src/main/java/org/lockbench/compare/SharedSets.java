package org.lockbench.compare;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lockbench.results.Metric;
import org.lockbench.results.Result;

/**
 * The forks of two rows that took turns with each other, as places in each row's list of forks.
 * Sets in which either fork has no score, or stalled, are left out.
 */
record SharedSets(List<Integer> inBaseline, List<Integer> inCandidate) {
  private static final SharedSets NONE = new SharedSets(List.of(), List.of());

  /** Takes the figure of each row that is compared. */
  static SharedSets of(Result baseline, Metric before, Result candidate, Metric after) {
    if (!coversEverySet(before, baseline) || !coversEverySet(after, candidate)) {
      return NONE;
    }
    Map<String, Integer> places = new HashMap<>();
    List<String> candidateSets = candidate.pairs().sets();
    for (int place = 0; place < candidateSets.size(); place++) {
      places.put(candidateSets.get(place), place);
    }
    List<Integer> inBaseline = new ArrayList<>();
    List<Integer> inCandidate = new ArrayList<>();
    List<String> baselineSets = baseline.pairs().sets();
    for (int place = 0; place < baselineSets.size(); place++) {
      Integer other = places.get(baselineSets.get(place));
      if (other != null && hasScore(before, place) && hasScore(after, other)) {
        inBaseline.add(place);
        inCandidate.add(other);
      }
    }
    return new SharedSets(inBaseline, inCandidate);
  }

  static boolean coversEverySet(Metric metric, Result row) {
    return !metric.forks().isEmpty() && metric.forks().size() == row.pairs().sets().size();
  }

  private static boolean hasScore(Metric metric, int place) {
    return Pair.isMeasurement(metric.forks().get(place));
  }

  int size() {
    return inBaseline.size();
  }

  /** Takes a metric with one fork for each of the baseline's sets. */
  double[] ofBaseline(Metric metric) {
    return inBaseline.stream().mapToDouble(metric.forks()::get).toArray();
  }

  double[] ofCandidate(Metric metric) {
    return inCandidate.stream().mapToDouble(metric.forks()::get).toArray();
  }
}
