package org.lockbench.results.internal;

/** Sizes past which input is refused rather than left to exhaust time or memory. */
public final class Limits {
  static final int FILE_MEGABYTES = 256;
  static final int JSON_DEPTH = 32;

  /** Comparing two rows looks at every pair of their forks. */
  public static final int FORKS = 1000;

  public static final int FOLDER_DEPTH = 4;

  private Limits() {}
}
