package org.lockbench.results.internal;

import java.util.List;
import java.util.Set;

/**
 * How a row was measured beside others. A set is a group of JVMs that took turns, and gives each of
 * its rows one fork. Two rows are paired by the sets that they share, never by position.
 *
 * @param sets the id of the set that gave each of the primary metric's forks
 * @param tableRows how many comparisons share one chance of a false verdict
 * @param sequential whether the run looked at the results to decide when to stop
 */
public record Pairs(List<String> sets, int tableRows, boolean sequential) {
  public static final Pairs NONE = new Pairs(List.of(), 1, false);

  public Pairs {
    sets = List.copyOf(sets);
    if (Set.copyOf(sets).size() < sets.size()) {
      throw new IllegalArgumentException("'sets' names one set twice");
    }
    if (tableRows < 1) {
      throw new IllegalArgumentException("'tableRows' is " + tableRows + ", not a count");
    }
  }
}
