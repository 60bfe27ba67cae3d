package org.lockbench.counter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lockbench.counter.CounterSubject.COUNTER;
import static org.lockbench.counter.CounterTest.cellsIn;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Variant;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.workload.Trial;

class CounterWorkloadTest {
  private static final Catalog CATALOG = Catalog.load();

  private final SharedMemory memory = SharedMemory.compact();

  @Test
  void anIncrementThatNobodyAskedForIsFound() {
    Trial trial = trial("fetch-add", 0);
    operate(trial, 10);
    cellsIn(memory)[0]++;
    assertThatThrownBy(trial::check).hasMessageContainingAll("N1", "is 11, expected 10");
  }

  @Test
  void aWrongSumIsFoundAlthoughTheCountIsRightAtRest() {
    Trial trial = trial("fetch-add", 100);
    cellsIn(memory)[0] = 1;
    assertThat(trial.operate(0)).isOne();
    cellsIn(memory)[0] = 0;
    assertThatThrownBy(trial::check).hasMessageContaining("N2");
  }

  @ParameterizedTest
  @MethodSource("org.lockbench.counter.CounterTest#inSharedMemory")
  void sumsAllocateNothing(Variant<Counter.Factory> variant) {
    Trial trial = trial(variant.name(), 50);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    // Linking a call site allocates, once.
    for (int round = 0; round < 4; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      operate(trial, 500);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(least).isZero();
  }

  private Trial trial(String variant, int readPercent) {
    Map<String, String> values =
        Map.of("variant", variant, "readPercent", Integer.toString(readPercent));
    return new Trial(CATALOG, COUNTER, values, 1, memory);
  }

  private static void operate(Trial trial, int times) {
    for (int operation = 0; operation < times; operation++) {
      trial.operate(0);
    }
  }
}
