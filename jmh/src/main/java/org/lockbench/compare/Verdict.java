package org.lockbench.compare;

import java.util.Locale;

/** What the measurements say about a candidate against its baseline. */
public enum Verdict {
  BETTER,
  WORSE,
  /** The whole interval lies within the tolerance, even if a small difference is certain. */
  SAME,
  UNDECIDED;

  /** The word used in every output. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
