package org.lockbench.run;

import java.io.IOException;
import java.time.Duration;
import java.util.Collection;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.lockbench.benchmarks.internal.JmhScenario;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.options.TimeValue;

/**
 * Passes JMH's output on, and feeds the watchdog from it. JMH sees one scenario at a time, so what
 * it says about the run as a whole is wrong and is dropped.
 */
final class WatchedOutput implements OutputFormat {
  private final OutputFormat out;
  private final Watchdog watchdog;

  WatchedOutput(OutputFormat out, Watchdog watchdog) {
    this.out = out;
    this.watchdog = watchdog;
  }

  private void progress(BenchmarkParams benchmark) {
    // A single shot has no set length.
    Duration iteration =
        benchmark.getMode() == Mode.SingleShotTime
            ? duration(benchmark.getTimeout())
            : duration(benchmark.getWarmup().getTime())
                .plus(duration(benchmark.getMeasurement().getTime()));
    watchdog.expectProgressWithin(Pace.deadline(iteration, benchmark.getThreads(), Pace.cpus()));
  }

  private static Duration duration(TimeValue time) {
    return Duration.ofMillis(time.convertTo(TimeUnit.MILLISECONDS));
  }

  @Override
  public void startBenchmark(BenchmarkParams benchmark) {
    progress(benchmark);
    out.startBenchmark(JmhScenario.named(benchmark));
  }

  @Override
  public void iteration(BenchmarkParams benchmark, IterationParams params, int iteration) {
    progress(benchmark);
    out.iteration(benchmark, params, iteration);
  }

  @Override
  public void iterationResult(
      BenchmarkParams benchmark, IterationParams params, int iteration, IterationResult result) {
    progress(benchmark);
    out.iterationResult(benchmark, params, iteration, result);
  }

  @Override
  public void endBenchmark(BenchmarkResult result) {
    out.endBenchmark(JmhScenario.named(result));
  }

  @Override
  public void println(String line) {
    if (Stream.of("# Run progress", "# Run complete", "# WARNING: JMH lock is ignored")
        .noneMatch(String.valueOf(line)::startsWith)) {
      out.println(line);
    }
  }

  @Override
  public void print(String text) {
    out.print(text);
  }

  @Override
  public void verbosePrintln(String line) {
    out.verbosePrintln(line);
  }

  @Override
  public void write(int oneByte) {
    out.write(oneByte);
  }

  @Override
  public void write(byte[] bytes) throws IOException {
    out.write(bytes);
  }

  @Override
  public void flush() {
    out.flush();
  }

  @Override
  public void startRun() {}

  @Override
  public void endRun(Collection<RunResult> results) {}

  @Override
  public void close() {}
}
