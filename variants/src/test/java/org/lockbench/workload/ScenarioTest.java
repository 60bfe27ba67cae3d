package org.lockbench.workload;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.lockbench.buffer.MappingSubject.MAPPING;
import static org.lockbench.spinlock.SpinlockSubject.SPINLOCK;
import static org.lockbench.workload.Rigged.values;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lockbench.buffer.Mapping;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Trait;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.spinlock.Mutex;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ScenarioTest {
  private static final long MB = 1 << 20;

  /** What a JVM needs to run at all. */
  private static final long JVM_BYTES = 12 * MB;

  @Test
  void onlyATrialIsPrewarmed() {
    AtomicInteger pagesRead = new AtomicInteger();
    Mapping.Factory real = Rigged.real(MAPPING, "partitions-16");
    Mapping.Factory counting =
        (memory, pool) -> {
          Mapping.PageReader reader =
              (backend, buffer) -> {
                pagesRead.incrementAndGet();
                pool.reader().makeValid(backend, buffer);
              };
          return real.create(
              memory,
              new Mapping.Pool(
                  pool.backends(), pool.headers(), reader, pool.lwlocks(), pool.freelists()));
        };
    Catalog catalog = Rigged.with(MAPPING, counting).catalog();
    Scenario scenario = Scenario.of(catalog, MAPPING, values("variant=rigged buffers=64"), 1);
    assertThat(pagesRead).hasValue(0);
    scenario.start(SharedMemory.compact());
    assertThat(pagesRead).hasValue(64);
  }

  @Test
  void aSweepOfWorkUnitsBuildsOnceAndStillChecksEachValue() {
    AtomicInteger builds = new AtomicInteger();
    Mutex.Factory real = Rigged.real(SPINLOCK, "tas");
    Mutex.Factory counting =
        memory -> {
          builds.incrementAndGet();
          return real.create(memory);
        };
    Catalog catalog = Rigged.with(SPINLOCK, counting).catalog();
    Scenario.of(catalog, SPINLOCK, values("variant=rigged"), 1);
    Scenario other =
        Scenario.of(catalog, SPINLOCK, values("variant=rigged thinkTime=7 holdTime=9"), 1);
    assertThat(other.values()).containsEntry("thinkTime", "7").containsEntry("holdTime", "9");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Scenario.of(catalog, SPINLOCK, values("variant=rigged holdTime=-1"), 1))
        .withMessageContaining("holdTime must be");
    assertThat(builds).hasValue(1);

    Scenario.of(catalog, SPINLOCK, values("variant=rigged"), 2);
    Scenario.of(catalog, SPINLOCK, values("variant=rigged writePercent=3"), 1);
    assertThat(builds).hasValue(3);
  }

  @Test
  void sharedBytesFollowThePoolAndItsDisk() {
    Catalog catalog = Catalog.load();
    long small = Scenario.of(catalog, MAPPING, values("workingSet=1"), 1).sharedBytes();
    long large = Scenario.of(catalog, MAPPING, values("workingSet=3"), 1).sharedBytes();
    assertThat(large - small).isEqualTo(2 * 4096 * 64);
  }

  @Test
  void aLargePoolIsSizedFromMiniaturesAndMeasuredInFull() {
    List<Integer> built = new ArrayList<>();
    Mapping.Factory real = Rigged.real(MAPPING, "partitions-16");
    Mapping.Factory noting =
        (memory, pool) -> {
          built.add(pool.headers().count());
          return real.create(memory, pool);
        };
    Catalog catalog = Rigged.with(MAPPING, noting).catalog();
    Scenario scenario = Scenario.of(catalog, MAPPING, values("variant=rigged buffers=131072"), 1);
    assertThat(built).isNotEmpty().allMatch(buffers -> buffers <= 32_768);

    SharedMemory memory = SharedMemory.aligned(16);
    scenario.start(memory);
    assertThat(built).endsWith(131_072);
    long actual = memory.regions().stream().mapToLong(r -> (long) r.count() * r.stride()).sum();
    assertThat(scenario.sharedBytes()).isBetween(actual - 1024, actual + 1024);
  }

  @ParameterizedTest
  @CsvSource({
    "mapping, buffers=1048577, buffers must be",
    "mapping, buffers=1048576 workingSet=4.1, small enough for a disk",
    "pgbench, buffers=1048576 scale=10000, 1 GB limit"
  })
  void aMiniatureHidesNoLimit(String subject, String settings, String message) {
    Catalog catalog = Catalog.load();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Scenario.of(catalog, catalog.subject(subject), values(settings), 1))
        .withMessageContaining(message);
  }

  @Test
  void aHeapTooSmallToValidateGetsOneLine() throws Exception {
    assertThat(inJvm(List.of("-Xmx32m"), "mapping", "buffers=1048576", 2))
        .hasLineCount(1)
        .contains("mapping/partitions-16 with buffers=1048576 on 2 threads", "-Xmx");
  }

  @ParameterizedTest
  @CsvSource({
    "mapping, buffers=131072 variant=jdk-chm, 2",
    "mapping, buffers=65536 descriptor=object-64, 2",
    "freelist, relations=50000, 4",
    "pin, buffers=140000, 64"
  })
  void aTrialAndItsCheckFitTheHeapThatWasEstimated(String subject, String settings, int threads)
      throws Exception {
    Catalog catalog = Catalog.load();
    Scenario scenario = Scenario.of(catalog, catalog.subject(subject), values(settings), threads);
    boolean aligned = scenario.traits().contains(Trait.NEEDS_ALIGNED_OBJECTS);
    List<String> flags =
        List.of(
            "-Xmx" + (scenario.heapBytes() + JVM_BYTES),
            "-XX:ObjectAlignmentInBytes=" + (aligned ? 64 : 8));
    assertThat(inJvm(flags, subject, settings, threads)).isEqualToIgnoringNewLines("checked");
  }

  private static String inJvm(List<String> flags, String subject, String settings, int threads)
      throws Exception {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(flags);
    command.addAll(List.of("-XX:+UseG1GC", "-XX:G1HeapRegionSize=1m", "-Xshare:off"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Child.class.getName()));
    command.addAll(List.of(subject, settings, String.valueOf(threads)));
    Process child =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    try {
      return new String(child.getInputStream().readAllBytes(), UTF_8);
    } finally {
      child.destroyForcibly();
    }
  }

  /** Validates a scenario, fills its tables and checks them. */
  static final class Child {
    private Child() {}

    public static void main(String[] arguments) {
      Catalog catalog = Catalog.load();
      int threads = Integer.parseInt(arguments[2]);
      try {
        Trial trial =
            Scenario.of(catalog, catalog.subject(arguments[0]), values(arguments[1]), threads)
                .start(SharedMemory.aligned(16));
        trial.beginIteration();
        // Just short of the end of freelist's transactions, when they hold the most.
        for (int operation = 0; operation < 199_000; operation++) {
          trial.operate(operation % threads);
        }
        trial.check();
        System.out.println("checked");
      } catch (IllegalArgumentException e) {
        System.out.println(e.getMessage());
      }
    }
  }
}
