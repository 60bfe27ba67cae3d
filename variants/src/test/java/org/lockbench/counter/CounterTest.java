package org.lockbench.counter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lockbench.counter.CounterSubject.COUNTER;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Trait;
import org.lockbench.catalog.Variant;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.spinlock.TtasSpinLock;
import org.lockbench.workload.Crowd;
import org.lockbench.workload.Scenario;
import org.lockbench.workload.Trial;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CounterTest {
  private static final Catalog CATALOG = Catalog.load();
  private static final int BACKENDS = 4;

  private final SharedMemory memory = SharedMemory.compact();
  private final Backends backends = new Backends(memory, BACKENDS, /* seed= */ 0);

  static List<Variant<Counter.Factory>> variants() {
    return CATALOG.variants(COUNTER);
  }

  static Stream<Variant<Counter.Factory>> inSharedMemory() {
    return variants().stream().filter(variant -> !variant.traits().contains(Trait.JAVA_OBJECTS));
  }

  @ParameterizedTest
  @MethodSource("variants")
  void aSumCountsEveryBackendsIncrements(Variant<Counter.Factory> variant) {
    Counter counter = create(variant);
    for (int done = 0; done < 10; done++) {
      assertThat(counter.sum(backends.get(0))).isEqualTo(done);
      counter.increment(backends.get(done % BACKENDS));
    }
  }

  @ParameterizedTest
  @MethodSource("variants")
  void theWorkloadsChecksHoldOnRealThreads(Variant<Counter.Factory> variant) throws Exception {
    Map<String, String> values = Map.of("variant", variant.name(), "readPercent", "20");
    Trial trial = new Trial(CATALOG, COUNTER, values, backends, memory);
    for (int iteration = 0; iteration < 2; iteration++) {
      Crowd.onEveryThread(BACKENDS, 5_000, trial::operate);
      trial.check();
    }
    assertThat(backends.sum(Backend::operations)).isEqualTo(2 * BACKENDS * 5_000);
  }

  @ParameterizedTest
  @MethodSource("inSharedMemory")
  void aCellCountsOnPast2To31And2To32(Variant<Counter.Factory> variant) {
    Counter counter = create(variant);
    Backend backend = backends.get(0);
    for (long limit : List.of(1L << 31, 1L << 32)) {
      cellsIn(memory)[0] = (int) (limit - 2);
      for (long count = limit - 1; count <= limit + 1; count++) {
        counter.increment(backend);
        assertThat(counter.sum(backend)).isEqualTo((int) count);
      }
    }
  }

  @Test
  void stripedStaysOnTheFirstOf64CellsUntilItLosesARace() {
    Counter counter = new StripedCounter(memory, BACKENDS);
    for (int slot = 0; slot < BACKENDS; slot++) {
      counter.increment(backends.get(slot));
    }
    assertThat(cellsIn(memory)).hasSize(64).startsWith(BACKENDS, 0);
    cellsIn(memory)[63] = 100;
    assertThat(counter.sum(backends.get(0))).isEqualTo(BACKENDS + 100);
  }

  @Test
  void onlyLockedTakesTheSpinlockAndItsTraits() {
    assertThat(traitsOf("locked", "ttas")).isEmpty();
    assertThat(traitsOf("locked", "jdk-lock")).contains(Trait.WAITS_OUTSIDE_BACKEND);
    assertThat(traitsOf("striped", "jdk-lock")).isEmpty();
  }

  private static Iterable<Trait> traitsOf(String variant, String spinlock) {
    return Scenario.of(CATALOG, COUNTER, Map.of("variant", variant, "spinlock", spinlock), 1)
        .traits();
  }

  private Counter create(Variant<Counter.Factory> variant) {
    return variant.factory().create(memory, BACKENDS, () -> new TtasSpinLock(memory));
  }

  /** The cells, behind the counter's back. In compact memory they are one whole array. */
  static int[] cellsIn(SharedMemory memory) {
    return memory.regions().stream()
        .filter(region -> region.name().equals(Cell.REGION))
        .map(region -> (int[]) region.start().segment())
        .findFirst()
        .orElseThrow();
  }
}
