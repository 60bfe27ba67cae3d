package org.lockbench.benchmarks;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.lockbench.benchmarks.internal.JmhScenario;
import org.lockbench.benchmarks.internal.StrayThreads;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.layout.Placement;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.workload.Trial;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.CompilerControl;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Threads;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.ThreadParams;

/**
 * Runs a subject's workload with one backend per thread, and checks it after every iteration. Forks
 * differ far more than iterations do, so the defaults are many short forks.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.Throughput)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Fork(10)
@Threads(Threads.MAX)
public abstract class SubjectBenchmark {
  @Param("50")
  String thinkTime;

  private SharedMemory memory;
  private Trial trial;

  protected SubjectBenchmark() {}

  @Setup(Level.Trial)
  public void build(BenchmarkParams params) throws InterruptedException {
    StrayThreads strays = StrayThreads.sinceNow();
    Catalog catalog = Catalog.load();
    BenchmarkParams named = JmhScenario.named(params);
    Subject<?> subject = Forks.subjectOf(catalog, named.getBenchmark());
    Map<String, String> values = new LinkedHashMap<>();
    named.getParamsKeys().forEach(name -> values.put(name, named.getParam(name)));
    memory = Placement.newMemory();
    trial = new Trial(catalog, subject, values, params.getThreads(), memory);
    // Settle the set-up's objects now, so that no collection has reason to move them later.
    System.gc();
    Placement.require(memory);
    if (params.getWarmup().getCount() > 0) {
      trial.beginIteration();
      JitWarmup.run(this::operate, params.getThreads(), strays);
      trial.check();
    }
    EventProfiler.watch(trial);
  }

  @Setup(Level.Iteration)
  public void beginIteration() {
    trial.beginIteration();
    EventProfiler.openWindow(trial);
  }

  @Benchmark
  public int operation(ThreadParams thread) {
    return operate(thread.getThreadIndex());
  }

  /** Not inlined, so that JMH's loops call the code that the warm-up had compiled. */
  @CompilerControl(CompilerControl.Mode.DONT_INLINE)
  private int operate(int slot) {
    return trial.operate(slot);
  }

  /** JMH calls this once every thread has left its loop. */
  @TearDown(Level.Iteration)
  public void checkInvariants() {
    EventProfiler.closeWindow();
    EventProfiler.runUnprofiled(trial::check);
  }

  @TearDown(Level.Trial)
  public void checkNothingMoved() {
    EventProfiler.runUnprofiled(() -> Placement.require(memory));
  }
}
