package org.lockbench.benchmarks.internal;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** The threads that a plug-in has started and left running. */
public final class StrayThreads {
  private static final List<String> OURS = List.of("lockbench-", "jit-warmup");

  /** Service threads that join the group of whichever thread first needs them. */
  private static final List<String> SERVICES =
      List.of("JFR ", "RMI ", "JMX server ", "Async-profiler ", "VirtualThread-unparker");

  private static final Set<String> JDK_GROUPS = Set.of("system", "InnocuousThreadGroup");
  private static final Duration GLANCE = Duration.ofMillis(20);
  private static final Duration BUSY = Duration.ofMillis(1);

  private final Set<Thread> earlier = Set.copyOf(LiveThreads.all());

  private StrayThreads() {}

  /** Notes the live threads. Call before any plug-in is loaded. */
  public static StrayThreads sinceNow() {
    return new StrayThreads();
  }

  /** Of those that are alive, in alphabetical order. */
  public List<String> names() {
    return alive().stream().map(Thread::getName).sorted().toList();
  }

  /** The CPU time so far of those that are alive, so it falls when one of them ends. */
  public long cpuNanos() {
    return LiveThreads.cpuNanos(alive()).orElse(0);
  }

  /** Whether they are using a CPU now. Takes a moment, but only if there are any. */
  public boolean areBusy() {
    if (alive().isEmpty()) {
      return false;
    }
    long before = cpuNanos();
    LockSupport.parkNanos(GLANCE.toNanos());
    return cpuNanos() - before >= BUSY.toNanos();
  }

  private List<Thread> alive() {
    return LiveThreads.all().stream()
        .filter(thread -> !earlier.contains(thread) && !isExpected(thread))
        .toList();
  }

  private static boolean isExpected(Thread thread) {
    ThreadGroup group = thread.getThreadGroup();
    boolean hasEnded = group == null;
    return hasEnded
        || JDK_GROUPS.contains(group.getName())
        || LiveThreads.isJmhWorker(thread)
        || Stream.concat(OURS.stream(), SERVICES.stream()).anyMatch(thread.getName()::startsWith);
  }
}
