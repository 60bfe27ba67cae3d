package org.lockbench.fastpath;

import java.util.Arrays;

/** The eight modes of a heavyweight lock, with PostgreSQL's numbers and table of conflicts. */
public enum RelationMode {
  ACCESS_SHARE(1, 8),
  ROW_SHARE(2, 7, 8),
  ROW_EXCLUSIVE(3, 5, 6, 7, 8),
  SHARE_UPDATE_EXCLUSIVE(4, 4, 5, 6, 7, 8),
  SHARE(5, 3, 4, 6, 7, 8),
  SHARE_ROW_EXCLUSIVE(6, 3, 4, 5, 6, 7, 8),
  EXCLUSIVE(7, 2, 3, 4, 5, 6, 7, 8),
  ACCESS_EXCLUSIVE(8, 1, 2, 3, 4, 5, 6, 7, 8);

  private static final RelationMode[] ALL = values();

  final int number;

  /** A mask of {@link #bit}s. */
  final int conflicts;

  RelationMode(int number, int... conflicting) {
    this.number = number;
    conflicts = Arrays.stream(conflicting).map(other -> 1 << other).sum();
  }

  static RelationMode numbered(int number) {
    return ALL[number - 1];
  }

  static RelationMode lowestIn(int mask) {
    return numbered(Integer.numberOfTrailingZeros(mask));
  }

  int bit() {
    return 1 << number;
  }

  /** Weak modes do not conflict with each other, so they may stay out of the table. */
  boolean isWeak() {
    return number < SHARE_UPDATE_EXCLUSIVE.number;
  }

  /** Whether it conflicts with a weak mode. */
  boolean isStrong() {
    return number > SHARE_UPDATE_EXCLUSIVE.number;
  }
}
