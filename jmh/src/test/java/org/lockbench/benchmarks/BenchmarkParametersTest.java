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

class BenchmarkParametersTest {
  static List<Subject<?>> subjects() {
    return Catalog.load().subjects();
  }

  @ParameterizedTest
  @MethodSource("subjects")
  void literalsEqualTheCatalogAndTheWorkloadsDefaults(Subject<?> subject) throws Exception {
    Map<String, List<String>> expected = new HashMap<>();
    Workloads.parameters(subject)
        .forEach(parameter -> expected.put(parameter.name(), List.of(parameter.defaultValue())));
    expected.put(Workloads.VARIANT, List.of(subject.before(), subject.after()));

    Map<String, List<String>> literals = new HashMap<>();
    Class<?> type = Class.forName(Forks.benchmark(subject).replace(".operation", ""));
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
