package org.lockbench.pgbench;

import org.lockbench.backend.Backend;

/**
 * Draws the states of account pages, as they are some transactions after loading. The pages cannot
 * keep them: a benchmark would wear out its shrunken table in milliseconds, and then never settle
 * on the traffic of a real run.
 */
final class DatabaseAge {
  private static final int CERTAIN = 1 << 30;

  private final int age;

  /** The chance that none of {@code age} transactions visited a page, out of {@link #CERTAIN}. */
  private final int unvisited;

  DatabaseAge(int age, Table accounts) {
    this.age = age;
    unvisited = (int) (CERTAIN * StrictMath.exp(-(double) age / accounts.realPages()));
  }

  /** Each transfer prunes what the one before left, and leaves as much. */
  PageState amidTransfers(Backend backend) {
    return isUnvisited(backend) ? PageState.FRESH : PageState.UPDATED;
  }

  /** As many row lockers have followed the transfers. They prune, and leave no dead version. */
  PageState amidRowLockers(Backend backend) {
    PageState left = amidTransfers(backend);
    return left == PageState.UPDATED && !isUnvisited(backend) ? PageState.SETTLED : left;
  }

  /** How far back the last writer of a page may be: on average, one xid for each page. */
  int reachOfPage(Table table) {
    return reach(table.realPages());
  }

  int reachOfRow(Table table) {
    return reach(table.rows());
  }

  private int reach(int targets) {
    return Math.min(age, 2 * targets - 1);
  }

  private boolean isUnvisited(Backend backend) {
    return backend.nextInt(CERTAIN) < unvisited;
  }
}
