package org.lockbench.run;

import static java.util.concurrent.TimeUnit.MICROSECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lockbench.results.internal.Json;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.IterationResultMetaData;
import org.openjdk.jmh.results.ResultRole;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.SampleTimeResult;
import org.openjdk.jmh.results.ScalarResult;
import org.openjdk.jmh.results.ThroughputResult;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.IterationType;
import org.openjdk.jmh.runner.WorkloadParams;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.util.SampleBuffer;

class ForkRowsTest {
  private static final int FORKS = 4;
  private static final IterationParams ITERATIONS =
      new IterationParams(IterationType.MEASUREMENT, 3, TimeValue.seconds(1), 1);

  private final Random random = new Random(1);

  @ParameterizedTest
  @EnumSource(names = {"Throughput", "SampleTime"})
  void mergedForksAreWhatJmhWritesForThemAll(Mode mode) throws Exception {
    BenchmarkParams params = params(mode);
    List<BenchmarkResult> forks = new ArrayList<>();
    List<JsonNode> rows = new ArrayList<>();
    for (int i = 0; i < FORKS; i++) {
      forks.add(
          new BenchmarkResult(
              params, List.of(iteration(params), iteration(params), iteration(params))));
      rows.add(ForkRows.of(new RunResult(params, List.of(forks.get(i)))));
    }
    String jmhs = ForkRows.render(ResultFormatType.JSON, List.of(new RunResult(params, forks)));
    assertAlike(
        "",
        Json.MAPPER.readTree(ForkRows.merge(rows).toString()),
        Json.MAPPER.readTree(jmhs).path(0));
  }

  private static void assertAlike(String where, JsonNode ours, JsonNode jmhs) {
    if (jmhs.isNumber()) {
      assertThat(ours.asDouble()).as(where).isCloseTo(jmhs.asDouble(), withinPercentage(1e-6));
    } else if (jmhs.isContainerNode()) {
      assertThat(ours.size()).as(where).isEqualTo(jmhs.size());
      jmhs.forEachEntry((name, value) -> assertAlike(where + "/" + name, ours.path(name), value));
      for (int i = 0; jmhs.isArray() && i < jmhs.size(); i++) {
        assertAlike(where + "/" + i, ours.path(i), jmhs.path(i));
      }
    } else {
      assertThat(ours.asText()).as(where).isEqualTo(jmhs.asText());
    }
  }

  private IterationResult iteration(BenchmarkParams params) {
    IterationResult result =
        new IterationResult(params, ITERATIONS, new IterationResultMetaData(1, 1));
    if (params.getMode() == Mode.Throughput) {
      result.addResult(
          new ThroughputResult(
              ResultRole.PRIMARY,
              "operation",
              1000 + random.nextInt(500),
              1_000_000,
              MICROSECONDS));
    } else {
      SampleBuffer samples = new SampleBuffer();
      random.longs(200, 50, 5000).forEach(samples::add);
      result.addResult(
          new SampleTimeResult(ResultRole.PRIMARY, "operation", samples, MICROSECONDS));
    }
    result.addResult(
        new ScalarResult("events.spins", random.nextDouble(), "#/op", AggregationPolicy.AVG));
    return result;
  }

  private static BenchmarkParams params(Mode mode) {
    return new BenchmarkParams(
        "Some.operation",
        "generated",
        true,
        1,
        new int[] {1},
        List.of(),
        FORKS,
        0,
        ITERATIONS,
        ITERATIONS,
        mode,
        new WorkloadParams(),
        MICROSECONDS,
        1,
        "java",
        List.of("-Xmx2g"),
        "17",
        "vm",
        "17",
        "1.37",
        TimeValue.minutes(1));
  }
}
