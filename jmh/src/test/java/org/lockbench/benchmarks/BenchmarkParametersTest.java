package org.lockbench.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.workload.Workloads;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.VerboseMode;

class BenchmarkParametersTest {
  private static final Catalog CATALOG = Catalog.load();

  /** A class that outlived its subject fails here. */
  static List<String> releasedBenchmarks() {
    OutputFormat silent = OutputFormatFactory.createFormatInstance(System.out, VerboseMode.SILENT);
    return BenchmarkList.defaultList().find(silent, List.of(), List.of("\\.internal\\.")).stream()
        .map(BenchmarkListEntry::getUsername)
        .toList();
  }

  @ParameterizedTest
  @MethodSource("releasedBenchmarks")
  void literalsEqualTheDefinition(String benchmark) throws Exception {
    Subject<?> subject = Forks.subjectOf(CATALOG, benchmark);
    Map<String, List<String>> expected = new HashMap<>();
    Workloads.parameters(subject)
        .forEach(parameter -> expected.put(parameter.name(), List.of(parameter.defaultValue())));
    expected.put(Workloads.VARIANT, List.of(subject.before(), subject.after()));

    Map<String, List<String>> literals = new HashMap<>();
    Class<?> type = Class.forName(benchmark.replace(".operation", ""));
    for (; type != null; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (field.isAnnotationPresent(Param.class)) {
          literals.put(field.getName(), List.of(field.getAnnotation(Param.class).value()));
        }
      }
    }
    assertThat(literals).isEqualTo(expected);
  }
}
