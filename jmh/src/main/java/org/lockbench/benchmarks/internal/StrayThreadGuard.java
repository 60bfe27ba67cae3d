package org.lockbench.benchmarks.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;

/**
 * Reports a fork's stray threads, and has the fork exit in spite of them. It is a profiler only
 * because that is JMH's way to run code in every fork.
 */
public final class StrayThreadGuard implements InternalProfiler {
  private final String reportFile;
  private @Nullable StrayThreads strays;
  private boolean found;

  /**
   * A file carries the names, since JMH would print a result and store it with the scores.
   *
   * @param reportFile created, with one name a line, only if there are stray threads; or empty
   */
  public StrayThreadGuard(String reportFile) {
    this.reportFile = reportFile;
  }

  @Override
  public String getDescription() {
    return "Reports the threads that a plug-in leaves running";
  }

  @Override
  public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
    // The workload is built within the first iteration.
    if (strays == null) {
      strays = StrayThreads.sinceNow();
    }
  }

  @Override
  public Collection<? extends Result<?>> afterIteration(
      BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
    List<String> names = found || strays == null ? List.of() : strays.names();
    if (!names.isEmpty()) {
      found = true;
      report(names);
      if (benchmark.getForks() > 0) {
        exitAfter(Thread.currentThread());
      }
    }
    return List.of();
  }

  private void report(List<String> names) {
    try {
      if (!reportFile.isEmpty()) {
        List<String> lines = names.stream().map(name -> name.replaceAll("\\R", " ")).toList();
        Files.write(Path.of(reportFile), String.join("\n", lines).getBytes(UTF_8), CREATE_NEW);
      }
    } catch (IOException e) {
      // An earlier fork has reported them, or the disk is full. Neither spoils the measurement.
    }
  }

  /**
   * JMH's main thread ends only after success, with all results sent. JMH's own time-out would halt
   * the JVM without the shutdown hooks in which profilers write their files.
   */
  @SuppressWarnings("SystemExitOutsideMain") // It stands in for the end of main.
  private static void exitAfter(Thread main) {
    Runnable exit =
        () -> {
          try {
            main.join();
            System.exit(0);
          } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
          }
        };
    Thread waiter = new Thread(exit, "lockbench-exit");
    waiter.setDaemon(true);
    waiter.start();
  }
}
