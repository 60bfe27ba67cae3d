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
    counts[indexOf(backend)] += amount;
  }

  /** What one backend has added. Only that backend may ask, unless it is at rest. */
  public long shareOf(Backend backend) {
    return counts[indexOf(backend)];
  }

  public long sum() {
    return Arrays.stream(counts).sum();
  }

  private static int indexOf(Backend backend) {
    return (backend.slot() + 1) * STRIDE;
  }
}
