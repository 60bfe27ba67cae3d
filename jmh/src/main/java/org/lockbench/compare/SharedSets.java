package org.lockbench.compare;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lockbench.results.Metric;
import org.lockbench.results.Result;

/**
 * The forks of two rows that took turns with each other, as places in each row's list of forks.
 * Sets in which either fork has no score are left out.
 */
record SharedSets(List<Integer> inBaseline, List<Integer> inCandidate) {
  static SharedSets of(Result baseline, Result candidate) {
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
      if (other != null && hasScore(baseline, place) && hasScore(candidate, other)) {
        inBaseline.add(place);
        inCandidate.add(other);
      }
    }
    return new SharedSets(inBaseline, inCandidate);
  }

  private static boolean hasScore(Result row, int place) {
    return !row.primary().forks().get(place).isNaN();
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
