package org.lockbench.workload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lockbench.buffer.MappingSubject.MAPPING;
import static org.lockbench.buffer.SweepSubject.SWEEP;
import static org.lockbench.hash.FreelistSubject.FREELIST;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lockbench.backend.Event;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.Variant;
import org.lockbench.shmem.SharedMemory;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BufferWorkloadsTest {
  private final Catalog catalog = Catalog.load();

  @ParameterizedTest
  @CsvSource({
    "freelist, partitions=12, partitions must be a power of two",
    "freelist, batch=0, batch must be a whole number",
    "freelist, cacheSize=0, cacheSize must be a whole number",
    "mapping, variant=partitions-12, must be a power of two",
    "mapping, variant=partitions-0, must be a power of two",
    "mapping, variant=partitions-x, unknown mapping variant",
    "mapping, freelist=no-locks, can use all memory",
    "sweep, freelist=sharded, can use all memory",
    "sweep, buffers=31, at least 16 per thread",
    "sweep, workingSet=NaN, workingSet must be a number"
  })
  void impossibleParametersAreRefused(String subject, String setting, String message) {
    assertThatThrownBy(() -> trial(catalog.subject(subject), 2, setting))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(message);
  }

  @Test
  void theLockTableIsLargeEnoughForEveryVariantWhenAllBackendsRun() {
    for (Variant<?> variant : catalog.variants(FREELIST)) {
      for (int partitions : new int[] {1, 16, 128}) {
        String settings = "relations=40 batch=8 partitions=" + partitions + " variant=" + variant;
        assertThat(run(trial(FREELIST, 3, settings), 1230, Event.BORROWS) > 0)
            .as(settings)
            .isEqualTo(List.of("sharded", "backend-cache").contains(variant.name()));
      }
    }
  }

  /** The table has one spare element for each partition, so these lists borrow all the time. */
  @ParameterizedTest
  @CsvSource({
    "variant=lwlock mapping=partitions-1 freelist=partitioned-32",
    "variant=spinlock mapping=partitions-2 freelist=spinlock-array pin=cas-backoff",
    "variant=lockless mapping=partitions-4 freelist=lwlock pin=fetch-add lwlock=atomic",
    "variant=lockless mapping=partitions-128 freelist=spinlock descriptor=object-64",
    "variant=lockless mapping=optimistic freelist=backend-cache pin=fetch-add lwlock=atomic"
  })
  void aSmallBusyPoolKeepsItsInvariants(String parts) {
    Trial trial = trial(SWEEP, 4, "buffers=64 missCost=0 writePercent=50 " + parts);
    assertThat(run(trial, 5000, Event.BORROWS)).isPositive();
  }

  @Test
  void theWorkingSetDecidesTheMissRate() {
    assertThat(missesIn10000("workingSet=0.55")).isZero();
    assertThat(missesIn10000("workingSet=1.82")).isBetween(4200L, 4800L);
    assertThat(missesIn10000("workingSet=5.47")).isBetween(7900L, 8500L);
  }

  private long missesIn10000(String workingSet) {
    Trial trial = trial(MAPPING, 1, "buffers=200 missCost=0 " + workingSet);
    long prewarmed = trial.backends().get(0).total(Event.PAGE_READS);
    return run(trial, 10_000, Event.PAGE_READS) - prewarmed;
  }

  private Trial trial(Subject<?> subject, int threads, String settings) {
    Map<String, String> values = new HashMap<>();
    for (String setting : settings.split(" ", -1)) {
      String[] parts = setting.split("=", -1);
      values.put(parts[0], parts[1]);
    }
    return new Trial(catalog, subject, values, threads, SharedMemory.compact());
  }

  private static long run(Trial trial, int operations, Event event) {
    CompletableFuture<?>[] backends =
        IntStream.range(0, trial.backends().count())
            .mapToObj(
                slot ->
                    CompletableFuture.runAsync(
                        () -> IntStream.range(0, operations).forEach(i -> trial.operate(slot)),
                        task -> new Thread(task).start()))
            .toArray(CompletableFuture<?>[]::new);
    CompletableFuture.allOf(backends).join();
    trial.check();
    return trial.backends().sum(backend -> backend.total(event));
  }
}
