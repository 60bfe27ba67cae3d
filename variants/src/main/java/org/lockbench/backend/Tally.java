package org.lockbench.backend;

import java.util.Arrays;
import org.lockbench.shmem.SharedMemory;

/** A total that each backend adds to on a line of its own, for a check to read at rest. */
public final class Tally {
  private static final int STRIDE = SharedMemory.PADDED_LINE / Long.BYTES;

  private final long[] counts;

  public Tally(int backends) {
    counts = new long[(backends + 2) * STRIDE];
  }

  public void add(Backend backend, long amount) {
    counts[(backend.slot() + 1) * STRIDE] += amount;
  }

  public long sum() {
    return Arrays.stream(counts).sum();
  }
}
