package org.lockbench.workload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.lockbench.descriptor.DescriptorSubject.DESCRIPTOR;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.lockbench.backend.Backend;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.Trait;
import org.lockbench.shmem.SharedMemory;

@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class EveryWorkloadTest {
  private static final Catalog CATALOG = Catalog.load();

  static List<Subject<?>> subjects() {
    return CATALOG.subjects();
  }

  static Stream<Arguments> variants() {
    return subjects().stream()
        .flatMap(
            subject ->
                CATALOG.variants(subject).stream().map(each -> Arguments.of(subject, each.name())));
  }

  @ParameterizedTest
  @MethodSource("variants")
  void operationsKeepTheInvariantsAndAllocateNothing(Subject<?> subject, String variant) {
    Trial trial = trial(subject, variant, 1);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long leastAllocated = Long.MAX_VALUE;
    // Linking a call site allocates, once, in whichever iteration first reaches it.
    for (int iteration = 0; iteration < 4; iteration++) {
      trial.beginIteration();
      long before = threads.getCurrentThreadAllocatedBytes();
      operate(trial, 0, 500);
      leastAllocated = Math.min(leastAllocated, threads.getCurrentThreadAllocatedBytes() - before);
      trial.check();
    }
    if (!trial.traits().contains(Trait.JAVA_OBJECTS)) {
      assertThat(leastAllocated).isZero();
    }
  }

  @ParameterizedTest
  @MethodSource("subjects")
  void beforeAndAfterRunOn256Threads(Subject<?> subject) throws Exception {
    ExecutorService pool = Executors.newFixedThreadPool(256);
    try {
      for (String variant : List.of(subject.before(), subject.after())) {
        Trial trial = trial(subject, variant, 256);
        List<Callable<Object>> backends = new ArrayList<>();
        for (int slot = 0; slot < 256; slot++) {
          int own = slot;
          backends.add(Executors.callable(() -> operate(trial, own, 10)));
        }
        for (int iteration = 0; iteration < 2; iteration++) {
          trial.beginIteration();
          for (Future<Object> backend : pool.invokeAll(backends)) {
            backend.get();
          }
          trial.check();
        }
        assertThat(trial.backends().sum(Backend::operations)).isEqualTo(2 * 256 * 10);
      }
    } finally {
      pool.shutdownNow();
    }
  }

  @ParameterizedTest
  @MethodSource("subjects")
  void everyParameterRejectsNonsenseByName(Subject<?> subject) {
    for (Parameter parameter : Workloads.parameters(subject)) {
      assertThatIllegalArgumentException()
          .as(parameter.name())
          .isThrownBy(() -> Scenario.of(CATALOG, subject, Map.of(parameter.name(), "nonsense"), 1))
          .withMessageContainingAll(parameter.name(), "'nonsense'")
          .withMessageNotContaining("\n");
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Scenario.of(CATALOG, subject, Map.of("thinktime", "1"), 1))
        .withMessageContainingAll("no parameter 'thinktime'", "thinkTime");
  }

  @Test
  void aVariantThatNeverSleepsIsSkippedEvenUnderneathAnother() {
    Scenario scenario = Scenario.of(CATALOG, DESCRIPTOR, Map.of("pin", "cas"), 3);
    assertThat(scenario.skipReason(3)).isEmpty();
    assertThat(scenario.skipReason(2)).get().asString().contains("3 threads outnumber 2 CPUs");
  }

  private static Trial trial(Subject<?> subject, String variant, int threads) {
    return new Trial(
        CATALOG, subject, Map.of(Workloads.VARIANT, variant), threads, SharedMemory.compact());
  }

  private static void operate(Trial trial, int slot, int times) {
    for (int operation = 0; operation < times; operation++) {
      trial.operate(slot);
    }
  }
}
