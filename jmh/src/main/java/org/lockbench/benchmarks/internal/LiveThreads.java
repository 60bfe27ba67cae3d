package org.lockbench.benchmarks.internal;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;

/** This JVM's platform threads, seen without stopping them. */
public final class LiveThreads {
  private static final ThreadMXBean CLOCKS = ManagementFactory.getThreadMXBean();

  private LiveThreads() {}

  public static List<Thread> all() {
    ThreadGroup root = Thread.currentThread().getThreadGroup();
    while (root.getParent() != null) {
      root = root.getParent();
    }
    // A full array may have left some out.
    for (int room = root.activeCount() + 1; ; room *= 2) {
      Thread[] threads = new Thread[room];
      int count = root.enumerate(threads);
      if (count < room) {
        return Arrays.asList(threads).subList(0, count);
      }
    }
  }

  /** Whether JMH runs benchmarks on the thread, or on virtual threads that it carries. */
  public static boolean isJmhWorker(Thread thread) {
    String name = thread.getName();
    return switch (System.getProperty("jmh.executor", "")) {
      case "FJP", "VIRTUAL" -> name.startsWith("ForkJoinPool-");
      // JMH hands such an executor the benchmark's name, to name its threads by.
      case "CUSTOM" -> name.startsWith("org.lockbench.benchmarks.");
      default -> name.contains("-jmh-worker-");
    };
  }

  /** Empty if this JVM cannot tell. A thread that has ended counts as nothing. */
  public static OptionalLong cpuNanos(List<Thread> threads) {
    if (!CLOCKS.isThreadCpuTimeSupported() || !CLOCKS.isThreadCpuTimeEnabled()) {
      return OptionalLong.empty();
    }
    long nanos = 0;
    for (Thread thread : threads) {
      nanos += Math.max(0, CLOCKS.getThreadCpuTime(thread.getId()));
    }
    return OptionalLong.of(nanos);
  }
}
