package org.lockbench.model.engine;

/** Rows of bits, each the set of cores that hold a copy of something. */
final class Holders {
  private final long[] bits;
  private final int longsPerRow;

  /** Empty rows. */
  Holders(int rows, int cores) {
    longsPerRow = (cores + Long.SIZE - 1) / Long.SIZE;
    bits = new long[rows * longsPerRow];
  }

  Holders(Holders original) {
    longsPerRow = original.longsPerRow;
    bits = original.bits.clone();
  }

  boolean has(int row, int core) {
    return (bits[row * longsPerRow + core / Long.SIZE] & 1L << core) != 0;
  }

  /** Whether the core may do this without asking the others. */
  boolean allow(int row, int core, Access access) {
    if (access == Access.READ) {
      return has(row, core);
    }
    for (int i = 0; i < longsPerRow; i++) {
      if (bits[row * longsPerRow + i] != (i == core / Long.SIZE ? 1L << core : 0)) {
        return false;
      }
    }
    return true;
  }

  /** A reader joins the others, and a writer replaces them. */
  void grant(int row, int core, Access access) {
    for (int i = 0; access != Access.READ && i < longsPerRow; i++) {
      bits[row * longsPerRow + i] = 0;
    }
    add(row, core);
  }

  void add(int row, int core) {
    bits[row * longsPerRow + core / Long.SIZE] |= 1L << core;
  }

  void remove(int row, int core) {
    bits[row * longsPerRow + core / Long.SIZE] &= ~(1L << core);
  }

  boolean intersects(int row, Holders other, int otherRow) {
    for (int i = 0; i < longsPerRow; i++) {
      if ((bits[row * longsPerRow + i] & other.bits[otherRow * longsPerRow + i]) != 0) {
        return true;
      }
    }
    return false;
  }
}
