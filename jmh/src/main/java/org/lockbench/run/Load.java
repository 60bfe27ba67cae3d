package org.lockbench.run;

/**
 * What the turns of a bout have in common.
 *
 * @param timed whether they sample latencies
 * @param sharedBytes those of all copies of the workload in one JVM
 */
record Load(int threads, int cpus, boolean timed, long sharedBytes) {
  private static final long COMPILE_MILLIS = 50;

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
