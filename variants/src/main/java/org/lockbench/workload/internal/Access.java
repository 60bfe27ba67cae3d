package org.lockbench.workload.internal;

import org.lockbench.backend.Backend;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;

/** Chooses which of an array of records a backend uses next. */
public final class Access {
  public enum Pattern {
    HOT,
    NEIGHBOURS,
    UNIFORM
  }

  /** Four 80-byte records cover every position that they can have in a line. */
  private static final int OWNED = 4;

  public static final int MAX_RECORDS = 1 << 20;

  public static final Setting<Pattern> PATTERN =
      Setting.choice(
          "access",
          Pattern.HOT,
          "hot (all use one), neighbours (each has its own, beside the others') or uniform");

  private final Pattern pattern;
  private final int threads;
  private final int records;

  public Access(Setup setup, Setting<Integer> count) {
    pattern = setup.get(PATTERN);
    threads = setup.threads();
    records = Sizing.of(setup).records(setup.get(count));
    if (pattern == Pattern.NEIGHBOURS && records < OWNED * threads) {
      throw setup.rejected(count, "at least " + OWNED + " per thread with access=neighbours");
    }
  }

  public int records() {
    return records;
  }

  public int next(Backend backend) {
    if (pattern == Pattern.HOT) {
      return 0;
    }
    return pattern == Pattern.UNIFORM
        ? backend.nextInt(records)
        : backend.slot() + threads * backend.nextInt(OWNED);
  }
}
