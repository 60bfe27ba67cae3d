package org.lockbench.duel.internal.guest;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Collection;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.util.Utils;

/**
 * Runs one row on the jar's own JMH, and holds it before each iteration until it has the turn.
 *
 * <p>This JVM is the fork, so JMH is asked for no other. A fork of JMH's own would serialise three
 * messages in each iteration, which takes about as long as a turn and keeps the JIT busy.
 */
public final class GuestTrial implements OutputFormat {
  private final Guest guest;
  private final CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private long startNanos;

  private GuestTrial(Guest guest) {
    this.guest = guest;
  }

  static void run(Note brief, Guest guest) throws RunnerException, IOException {
    // lockbench holds the lock for all its forks, and builds its rows from the raw data.
    System.setProperty("jmh.ignoreLock", "true");
    System.setProperty("jmh.json.rawData", "true");
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include("^" + Pattern.quote(brief.text("name")) + "$")
            .mode(Mode.valueOf(brief.text("mode")))
            .threads(brief.count("threads"))
            .forks(0)
            .jvm(Utils.getCurrentJvm())
            .warmupIterations(brief.count("warmupCount"))
            .warmupTime(TimeValue.nanoseconds(brief.number("warmupNanos")))
            .measurementIterations(brief.count("measurementCount"))
            .measurementTime(TimeValue.nanoseconds(brief.number("measurementNanos")))
            .timeout(TimeValue.nanoseconds(brief.number("timeoutNanos")))
            .shouldFailOnError(true);
    brief.list("params").forEach(name -> options.param(name, brief.text("param." + name)));
    Collection<RunResult> results = new Runner(options.build(), new GuestTrial(guest)).run();

    ByteArrayOutputStream json = new ByteArrayOutputStream();
    ResultFormatFactory.getInstance(ResultFormatType.JSON, new PrintStream(json, true, "UTF-8"))
        .writeOut(results);
    guest.send(Note.of("result").with("json", json.toString("UTF-8")));
  }

  @Override
  public void startBenchmark(BenchmarkParams benchmark) {
    guest.send(Note.of("ready").with("fixtures", GuestFixtures.runInEachIteration(benchmark)));
    guest.awaitTurn();
  }

  @Override
  public void iteration(BenchmarkParams benchmark, IterationParams iteration, int number) {
    startNanos = System.nanoTime();
  }

  @Override
  public void iterationResult(
      BenchmarkParams benchmark, IterationParams iteration, int number, IterationResult result) {
    long wallNanos = System.nanoTime() - startNanos;
    double score = result.getPrimaryResult().getScore();
    double unitNanos = benchmark.getTimeUnit().toNanos(1);
    double operationNanos =
        benchmark.getMode() == Mode.Throughput
            ? benchmark.getThreads() * unitNanos / score
            : score * unitNanos;
    boolean timed = jit != null && jit.isCompilationTimeMonitoringSupported();
    guest.send(
        Note.of("iteration")
            .with("wallNanos", wallNanos)
            .with(
                "busyNanos",
                operationNanos * result.getMetadata().getMeasuredOps() / benchmark.getThreads())
            .with("batchNanos", operationNanos * benchmark.getOpsPerInvocation())
            .with("batchSize", iteration.getBatchSize())
            .with("threadsStarted", threads.getTotalStartedThreadCount())
            .with("compileMillis", timed ? jit.getTotalCompilationTime() : 0));
    guest.awaitTurn();
  }

  @Override
  public void print(String text) {
    System.out.print(text);
  }

  /** JMH's remarks, which start with a hash, would say that this JVM is no fork. */
  @Override
  public void println(String line) {
    if (!line.isEmpty() && !line.startsWith("#")) {
      System.out.println(line);
    }
  }

  @Override
  public void endBenchmark(BenchmarkResult result) {}

  @Override
  public void startRun() {}

  @Override
  public void endRun(Collection<RunResult> results) {}

  @Override
  public void flush() {}

  @Override
  public void close() {}

  @Override
  public void verbosePrintln(String line) {}

  @Override
  public void write(int oneByte) {}

  @Override
  public void write(byte[] bytes) {}
}
