package org.lockbench.benchmarks.internal;

import java.io.File;
import java.util.Collection;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lockbench.benchmarks.Forks;
import org.lockbench.catalog.Catalog;
import org.lockbench.workload.Parameter;
import org.lockbench.workload.Workloads;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.AsyncProfiler;
import org.openjdk.jmh.profile.ExternalProfiler;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.profile.JavaFlightRecorderProfiler;
import org.openjdk.jmh.profile.Profiler;
import org.openjdk.jmh.profile.ProfilerException;
import org.openjdk.jmh.profile.ProfilerFactory;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.WorkloadParams;
import org.openjdk.jmh.runner.options.ProfilerConfig;

/**
 * Stands in front of the JMH profilers that name a folder after every parameter and its value. For
 * some subjects no file system allows so long a name, and this leaves the defaults out of it.
 */
public final class FolderProfiler implements ExternalProfiler, InternalProfiler {
  private static final Set<String> NAMES =
      Set.of(
          "async",
          "jfr",
          AsyncProfiler.class.getName(),
          JavaFlightRecorderProfiler.class.getName());
  private static final int LONGEST_NAME = 255;

  private final ExternalProfiler external;
  private final InternalProfiler internal;

  /** Found before the first iteration, so that no profile shows the search for it. */
  private @Nullable BenchmarkParams shortNamed;

  public FolderProfiler(String nameAndOptions) throws ProfilerException {
    String[] parts = nameAndOptions.split(":", 2);
    Profiler profiler =
        ProfilerFactory.getProfilerOrException(new ProfilerConfig(parts[0], parts[1]));
    external = (ExternalProfiler) profiler;
    internal = (InternalProfiler) profiler;
  }

  /** Any other profiler comes back as it is. */
  public static ProfilerConfig around(ProfilerConfig profiler) {
    return NAMES.contains(profiler.getKlass())
        ? new ProfilerConfig(
            FolderProfiler.class.getName(), profiler.getKlass() + ":" + profiler.getOpts())
        : profiler;
  }

  private BenchmarkParams shortNamed(BenchmarkParams benchmark) {
    if (shortNamed == null) {
      shortNamed = withShortId(benchmark);
    }
    return shortNamed;
  }

  private static BenchmarkParams withShortId(BenchmarkParams given) {
    BenchmarkParams params = JmhScenario.named(given);
    if (params.id().length() <= LONGEST_NAME) {
      return params;
    }
    String benchmark = params.getBenchmark();
    WorkloadParams telling = new WorkloadParams();
    for (Parameter parameter : Workloads.parameters(Forks.subjectOf(Catalog.load(), benchmark))) {
      String value = params.getParam(parameter.name());
      if (parameter.name().equals(Workloads.VARIANT) || !value.equals(parameter.defaultValue())) {
        telling.put(parameter.name(), value, 0);
      }
    }
    BenchmarkParams shorter = JmhScenario.renamed(params, benchmark, telling);
    if (shorter.id().length() <= LONGEST_NAME) {
      return shorter;
    }
    WorkloadParams hashed = new WorkloadParams();
    hashed.put(Workloads.VARIANT, params.getParam(Workloads.VARIANT), 0);
    hashed.put("settings", Integer.toHexString(params.id().hashCode()), 0);
    return JmhScenario.renamed(params, benchmark, hashed);
  }

  @Override
  public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
    internal.beforeIteration(shortNamed(benchmark), iteration);
  }

  @Override
  @SuppressWarnings("rawtypes") // As JMH declares it.
  public Collection<? extends Result> afterIteration(
      BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
    return internal.afterIteration(shortNamed(benchmark), iteration, result);
  }

  @Override
  public Collection<String> addJVMInvokeOptions(BenchmarkParams benchmark) {
    return external.addJVMInvokeOptions(benchmark);
  }

  @Override
  public Collection<String> addJVMOptions(BenchmarkParams benchmark) {
    return external.addJVMOptions(benchmark);
  }

  @Override
  public void beforeTrial(BenchmarkParams benchmark) {
    external.beforeTrial(benchmark);
  }

  @Override
  @SuppressWarnings("rawtypes") // As JMH declares it.
  public Collection<? extends Result> afterTrial(
      BenchmarkResult result, long pid, File stdOut, File stdErr) {
    return external.afterTrial(result, pid, stdOut, stdErr);
  }

  @Override
  public boolean allowPrintOut() {
    return external.allowPrintOut();
  }

  @Override
  public boolean allowPrintErr() {
    return external.allowPrintErr();
  }

  @Override
  public String getDescription() {
    return external.getDescription();
  }
}
