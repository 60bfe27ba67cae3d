package org.lockbench.benchmarks.internal;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.ThreadLocalRandom;
import org.lockbench.backend.Backend;
import org.lockbench.workload.Trial;
import org.openjdk.jmh.annotations.CompilerControl;

/**
 * One thread's loop, and what it did in its last turn. It reads the clock between batches of
 * operations, and counts a batch if it ends inside the window. What is missed at one edge of the
 * window is made up at the other.
 */
final class TurnWorker {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
  private static final int MOST_LATENCIES = 4096;

  private final int slot;

  // Plain: the owner writes these before it leaves its Shift, and the leader reads them after.
  private long counted;
  private long operations;
  private long cpuNanos;
  private long[] latencies = new long[0];
  private int samples;

  TurnWorker(int slot) {
    this.slot = slot;
  }

  void work(Trial trial, long opens, long closes, int batch, boolean timed) {
    Backend backend = trial.backends().get(slot);
    long cpuBefore = ownCpuNanos();
    if (timed && latencies.length == 0) {
      latencies = new long[MOST_LATENCIES];
    }
    // Locals, since the workers' fields may share cache lines.
    long inWindow = 0;
    long all = 0;
    int sampled = 0;
    long now = System.nanoTime();
    do {
      // A batch of one size could keep step with a workload's own period.
      int size = timed ? 1 + ThreadLocalRandom.current().nextInt(2 * batch) : batch;
      if (timed) {
        long latency = timeOne(trial, backend);
        if (now - opens >= 0 && now - closes < 0 && sampled < MOST_LATENCIES) {
          latencies[sampled++] = latency;
        }
      }
      repeat(trial, backend, timed ? size - 1 : size);
      now = System.nanoTime();
      all += size;
      inWindow += now - opens >= 0 && now - closes < 0 ? size : 0;
    } while (now - closes < 0);
    counted = inWindow;
    operations = all;
    samples = sampled;
    cpuNanos = ownCpuNanos() - cpuBefore;
  }

  /** Adds the last turn to a tally, and returns all of its operations. */
  long addTo(TurnTally tally) {
    tally.addThread(slot, counted, operations, cpuNanos);
    if (samples > 0) {
      tally.addLatencies(latencies, samples);
    }
    return operations;
  }

  /** For virtual threads, the leader adds the time of all carriers instead. */
  private static long ownCpuNanos() {
    return VirtualThreads.IN_USE ? 0 : THREADS.getCurrentThreadCpuTime();
  }

  private static long timeOne(Trial trial, Backend backend) {
    long start = System.nanoTime();
    int unused = operate(trial, backend);
    return System.nanoTime() - start;
  }

  private static void repeat(Trial trial, Backend backend, int times) {
    for (int done = 0; done < times; done++) {
      int unused = operate(trial, backend);
    }
  }

  /**
   * Not inlined, as in JMH's own loops. So its result must be computed, although nobody uses it.
   */
  @CompilerControl(CompilerControl.Mode.DONT_INLINE)
  private static int operate(Trial trial, Backend backend) {
    return trial.operate(backend);
  }
}
