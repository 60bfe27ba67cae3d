package org.lockbench.backend;

import org.lockbench.shmem.SharedMemory;

/** Ints that one backend owns, padded so that they share a line with nothing else. */
public final class PrivateInts {
  private static final int PAD = SharedMemory.PADDED_LINE / Integer.BYTES;

  private final int[] values;

  public PrivateInts(int length) {
    values = new int[PAD + length + PAD];
  }

  public int get(int index) {
    return values[PAD + index];
  }

  public void set(int index, int value) {
    values[PAD + index] = value;
  }

  /** Returns the new value. */
  public int add(int index, int delta) {
    return values[PAD + index] += delta;
  }
}
