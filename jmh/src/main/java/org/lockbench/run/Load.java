package org.lockbench.run;

/**
 * What the turns of a bout have in common.
 *
 * @param timed whether they sample latencies
 * @param bytesOfACopy the shared memory of one copy of the workload
 */
record Load(int threads, int cpus, boolean timed, long bytesOfACopy, int copies) {
  private static final long COMPILE_MILLIS = 50;

  /** About half of a core's own cache. */
  private static final long LARGE_BYTES = 512 << 10;

  long sharedBytes() {
    return bytesOfACopy * copies;
  }

  /** Whether the workload is slow to come back into the caches after a rival's turn. */
  boolean large() {
    return bytesOfACopy >= LARGE_BYTES;
  }

  boolean crowded() {
    return threads > cpus;
  }

  /**
   * Less compiling than this, in a burst or a block, is the odd small method and not the operation.
   * A compiler's time includes its waits for a CPU, so it counts for less when none is free.
   */
  long harmlessCompileMillis() {
    return threads < cpus ? COMPILE_MILLIS : COMPILE_MILLIS * 3;
  }
}
