package org.lockbench.duel.internal;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.lockbench.benchmarks.internal.CpuAffinity;

/**
 * Puts the working threads of one-thread forks on one CPU. Left alone, each keeps to a CPU of its
 * own, and two CPUs of a shared machine can differ by a tenth for seconds, which no turns cancel.
 */
final class SharedCpu {
  /** A fork whose work is spread more widely may size it by the CPUs that its thread can use. */
  private static final double LEAST_SHARE = 2.0 / 3;

  /** In {@code /proc/…/stat}, counting from the field after the thread's name. */
  private static final int LAST_CPU = 36;

  interface Fork {
    long pid();

    /** From the JVM's start to the end of its last iteration. */
    long threadsStarted();
  }

  /** The nanoseconds for which each thread of a process has run, by its id. */
  record Times(Map<Integer, Long> nanos) {
    /** Empty where the system does not tell. */
    static Times of(long pid) {
      Map<Integer, Long> nanos = new HashMap<>();
      try (DirectoryStream<Path> threads = Files.newDirectoryStream(tasksOf(pid))) {
        for (Path thread : threads) {
          nanos.put(
              Integer.valueOf(thread.getFileName().toString()),
              Long.valueOf(Files.readString(thread.resolve("schedstat")).split(" ", 2)[0]));
        }
      } catch (IOException notLinuxOrAThreadEnded) {
        return new Times(Map.of());
      }
      return new Times(nanos);
    }

    /** The thread that has done most of the work since then, if one has. */
    Optional<Integer> workerSince(Times before) {
      Map<Integer, Long> spent = new HashMap<>(nanos);
      spent.replaceAll((thread, now) -> now - before.nanos.getOrDefault(thread, 0L));
      long all = spent.values().stream().mapToLong(Long::longValue).sum();
      return spent.entrySet().stream()
          .filter(thread -> !before.nanos.isEmpty() && thread.getValue() > LEAST_SHARE * all)
          .map(Map.Entry::getKey)
          .findFirst();
    }
  }

  private SharedCpu() {}

  /** Finds the workers by watching some turns, and then binds all of them or none. */
  static void after(Runnable turns, List<? extends Fork> forks) {
    List<Times> before = forks.stream().map(fork -> Times.of(fork.pid())).toList();
    long started = threadsStarted(forks);
    turns.run();
    List<Integer> workers = new ArrayList<>();
    for (int index = 0; index < forks.size(); index++) {
      Times.of(forks.get(index).pid()).workerSince(before.get(index)).ifPresent(workers::add);
    }
    // A thread that a bound one starts would be bound too.
    if (workers.size() == forks.size() && threadsStarted(forks) == started) {
      bind(workers, tasksOf(forks.get(0).pid()).resolve(workers.get(0) + "/stat"));
    }
  }

  private static long threadsStarted(List<? extends Fork> forks) {
    return forks.stream().mapToLong(Fork::threadsStarted).sum();
  }

  /** To the CPU that the kernel last chose for one of them, which is likely to be free. */
  private static void bind(List<Integer> workers, Path statOfOne) {
    try {
      String stat = Files.readString(statOfOne);
      String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1);
      int cpu = Integer.parseInt(fields[LAST_CPU]);
      workers.forEach(thread -> CpuAffinity.bindThread(thread, cpu));
    } catch (IOException | IllegalStateException forbidden) {
      // The pairs are then noisier, and no less valid.
    }
  }

  private static Path tasksOf(long pid) {
    return Path.of("/proc", Long.toString(pid), "task");
  }
}
