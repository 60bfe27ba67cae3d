package org.lockbench.workload;

import java.util.Arrays;
import org.lockbench.backend.Backend;
import org.lockbench.shmem.SharedMemory;

/** A total that each backend adds to on a line of its own, for a check to read at rest. */
final class Tally {
  private static final int STRIDE = SharedMemory.PADDED_LINE / Long.BYTES;

  private final long[] counts;

  Tally(int backends) {
    counts = new long[(backends + 2) * STRIDE];
  }

  void add(Backend backend, long amount) {
    counts[(backend.slot() + 1) * STRIDE] += amount;
  }

  long sum() {
    return Arrays.stream(counts).sum();
  }
}
