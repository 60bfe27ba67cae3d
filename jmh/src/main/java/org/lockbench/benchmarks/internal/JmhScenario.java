package org.lockbench.benchmarks.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.lockbench.benchmarks.Forks;
import org.lockbench.catalog.Setting;
import org.lockbench.workload.Scenario;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.WorkloadParams;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;

/**
 * Hands a scenario to JMH, and makes what comes back from {@link GenericBenchmark} look as if the
 * subject had a class of its own, with a parameter for each setting.
 */
public final class JmhScenario {
  private static final String GENERIC = GenericBenchmark.class.getName() + ".operation";
  private static final String BENCHMARK = "benchmark";
  private static final String VALUES = "values";

  private JmhScenario() {}

  /** Chooses the benchmark, and gives one value to each parameter that it declares. */
  public static void select(Scenario scenario, ChainedOptionsBuilder options) {
    String benchmark = Forks.benchmark(scenario.subject());
    if (hasClass(benchmark)) {
      options.include(exactly(benchmark));
      scenario.values().forEach(options::param);
    } else {
      String thinkTime = Setting.THINK_TIME.name();
      options
          .include(exactly(GENERIC))
          .param(BENCHMARK, benchmark)
          .param(VALUES, packed(scenario.values()))
          .param(thinkTime, scenario.values().get(thinkTime));
    }
  }

  private static boolean hasClass(String benchmark) {
    String type = benchmark.substring(0, benchmark.lastIndexOf('.'));
    return Forks.class.getResource("/" + type.replace('.', '/') + ".class") != null;
  }

  private static String exactly(String benchmark) {
    return "^" + Pattern.quote(benchmark) + "$";
  }

  private static String packed(Map<String, String> values) {
    return values.entrySet().stream()
        .map(value -> value.getKey() + "=" + URLEncoder.encode(value.getValue(), UTF_8))
        .collect(joining("&"));
  }

  private static WorkloadParams unpacked(String packed) {
    WorkloadParams values = new WorkloadParams();
    Arrays.stream(packed.split("&", -1))
        .map(value -> value.split("=", 2))
        .forEach(value -> values.put(value[0], URLDecoder.decode(value[1], UTF_8), 0));
    return values;
  }

  public static List<RunResult> named(Collection<RunResult> results) {
    return results.stream()
        .map(result -> new RunResult(named(result.getParams()), result.getBenchmarkResults()))
        .toList();
  }

  public static BenchmarkResult named(BenchmarkResult result) {
    BenchmarkResult named =
        new BenchmarkResult(
            named(result.getParams()), result.getIterationResults(), result.getMetadata());
    result.getBenchmarkResults().values().forEach(named::addBenchmarkResult);
    return named;
  }

  /** Under the subject's name and with its own parameters. Any other benchmark's are unchanged. */
  public static BenchmarkParams named(BenchmarkParams params) {
    return params.getBenchmark().equals(GENERIC)
        ? renamed(params, params.getParam(BENCHMARK), unpacked(params.getParam(VALUES)))
        : params;
  }

  static BenchmarkParams renamed(BenchmarkParams params, String benchmark, WorkloadParams values) {
    return new BenchmarkParams(
        benchmark,
        params.generatedBenchmark(),
        params.shouldSynchIterations(),
        params.getThreads(),
        params.getThreadGroups(),
        params.getThreadGroupLabels(),
        params.getForks(),
        params.getWarmupForks(),
        params.getWarmup(),
        params.getMeasurement(),
        params.getMode(),
        values,
        params.getTimeUnit(),
        params.getOpsPerInvocation(),
        params.getJvm(),
        params.getJvmArgs(),
        params.getJdkVersion(),
        params.getVmName(),
        params.getVmVersion(),
        params.getJmhVersion(),
        params.getTimeout());
  }
}
