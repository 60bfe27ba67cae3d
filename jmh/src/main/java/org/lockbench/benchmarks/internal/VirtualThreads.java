package org.lockbench.benchmarks.internal;

/** Forks whose JMH threads are virtual. Such a thread has no CPU clock, but its carrier has. */
public final class VirtualThreads {
  public static final int FIRST_JDK = 21;
  public static final String FLAG = "-Djmh.executor=VIRTUAL";

  static final boolean IN_USE = "VIRTUAL".equals(System.getProperty("jmh.executor"));

  private VirtualThreads() {}

  /** The CPU time so far of the carriers that are alive. Zero if none are in use. */
  static long carriersCpuNanos() {
    if (!IN_USE) {
      return 0;
    }
    return LiveThreads.cpuNanos(
            LiveThreads.all().stream().filter(LiveThreads::isJmhWorker).toList())
        .orElse(0);
  }
}
