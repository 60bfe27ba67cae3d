package org.lockbench.benchmarks.internal;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;

/** What can be seen of this JVM's compiler. */
public final class Jit {
  /** Longer than a tick of the process's CPU clock. */
  private static final Duration IDLE = Duration.ofMillis(12);

  private static final Duration LONGEST_WAIT = Duration.ofSeconds(1);

  private Jit() {}

  /** The time that finished compilations have taken. */
  public static long compileMillis() {
    CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
    return jit != null && jit.isCompilationTimeMonitoringSupported()
        ? jit.getTotalCompilationTime()
        : 0;
  }

  /** Call at rest. No bean shows a compilation in progress, but its CPU time shows. */
  public static void awaitIdle(StrayThreads strays) {
    if (strays.areBusy()) {
      // They would pass for the JIT, and every wait would run to its limit.
      return;
    }
    long deadline = System.nanoTime() + LONGEST_WAIT.toNanos();
    Duration before;
    do {
      before = cpuTime();
      try {
        Thread.sleep(IDLE.toMillis());
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        return;
      }
    } while (!cpuTime().equals(before) && System.nanoTime() - deadline < 0);
  }

  private static Duration cpuTime() {
    return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
  }
}
