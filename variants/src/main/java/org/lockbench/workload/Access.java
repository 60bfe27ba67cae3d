package org.lockbench.workload;

import org.lockbench.backend.Backend;

/** Chooses which of an array of records a backend uses next. */
final class Access {
  private enum Pattern {
    HOT,
    NEIGHBOURS,
    UNIFORM
  }

  /** Four 80-byte records cover every position that they can have in a line. */
  private static final int OWNED = 4;

  private static final int MAX_RECORDS = 1 << 20;

  private final Pattern pattern;
  private final int threads;
  private final int records;

  Access(Setup setup, Parameter access, Parameter count) {
    pattern = setup.choice(access, Pattern.class);
    threads = setup.threads();
    records = setup.records(setup.integer(count, 1, MAX_RECORDS));
    if (pattern == Pattern.NEIGHBOURS && records < OWNED * threads) {
      throw setup.rejected(count, "at least " + OWNED + " per thread with access=neighbours");
    }
  }

  static Parameter parameter(String defaultPattern) {
    return new Parameter(
        "access",
        defaultPattern,
        "hot (all use one), neighbours (each has its own, beside the others') or uniform");
  }

  int records() {
    return records;
  }

  int next(Backend backend) {
    if (pattern == Pattern.HOT) {
      return 0;
    }
    return pattern == Pattern.UNIFORM
        ? backend.nextInt(records)
        : backend.slot() + threads * backend.nextInt(OWNED);
  }
}
