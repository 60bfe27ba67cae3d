package org.lockbench.benchmarks.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lockbench.internal.UsageException;

class CpuPlacementTest {
  /** Two sockets of two cores. As on x86, the siblings are numbered after all the cores. */
  private static final Topology SMALL = machine(2);

  private static Topology machine(int coresPerSocket) {
    return new Topology(
        IntStream.range(0, 4 * coresPerSocket)
            .mapToObj(cpu -> new Topology.Cpu(cpu, cpu / coresPerSocket % 2, cpu % coresPerSocket))
            .toList());
  }

  private static CpuPlacement on(Topology topology, String allowed, String policy, String list) {
    return CpuPlacement.of(policy, list, () -> CpuList.parse(allowed), () -> topology);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "0-7 | compact |           | compact:0,4,1,5,2,6,3,7",
        "0-7 | spread  |           | spread:0,2,1,3,4,6,5,7",
        "0-7 |         | 5,0-1,4,4 | compact:0,4,1,5",
        "0-7 | spread  | 0,1,4,6   | spread:0,6,1,4",
        "2-5 | spread  |           | spread:4,2,5,3",
        "0-7 | none    | 6, 1      | none:1,6",
        "0-7 | none    |           | none:",
        "0-7 |         |           | none:"
      })
  void cpusAreOrderedByTheTopology(String allowed, String policy, String list, String encoded) {
    CpuPlacement placement = on(SMALL, allowed, policy, list);
    assertThat(placement.encode()).isEqualTo(encoded);
    assertThat(CpuPlacement.decode(encoded)).isEqualTo(placement);
  }

  @Test
  void threadsWrapRoundTheListOrShareIt() {
    assertThat(on(SMALL, "0-7", "spread", "0-2").cpusOf(4)).isEqualTo(CpuList.parse("2"));
    assertThat(on(SMALL, "0-7", "none", "0-2").cpusOf(4)).isEqualTo(CpuList.parse("0-2"));
  }

  @Test
  void aMachineMayHaveMoreThan64Cpus() {
    CpuPlacement placement = on(machine(64), "0-255", "compact", null);
    assertThat(placement.availableCpus()).isEqualTo(256);
    assertThat(placement.cpus()).startsWith(0, 128, 1, 129).endsWith(127, 255);
    assertThat(CpuAffinity.toMask(placement.cpusOf(3))).startsWith(0, 0, 2, 0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "tight | 0 | none, compact or spread, not 'tight'",
        "| '' | such as 0-3,8",
        "| 0, | such as 0-3,8",
        "| -1 | such as 0-3,8",
        "| 1- | such as 0-3,8",
        "| 3-1 | ranges that rise",
        "| 0-99999999999999999999 | from 0 to 8191",
        "none | 0-9 | names 4-7,9, but this process may use only 0-3,8",
        "| 8 | the topology does not list CPUs 8"
      })
  void badInputGetsOneLine(String policy, String list, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> on(SMALL, "0-3,8", policy, list))
        .withMessageContaining(message)
        .withMessageNotContaining("\n");
  }

  @Test
  void onlyPinningNeedsJna() throws Exception {
    URL[] product =
        Stream.of(CpuPlacement.class, UsageException.class)
            .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
            .toArray(URL[]::new);
    try (URLClassLoader bare = new URLClassLoader(product, ClassLoader.getPlatformClassLoader())) {
      Class<?> type = bare.loadClass(CpuPlacement.class.getName());
      var of = type.getMethod("of", String.class, String.class);
      Object none = of.invoke(null, null, null);
      type.getMethod("pin", int.class, int.class).invoke(none, 0, 1);
      assertThat(type.getMethod("decode", String.class).invoke(null, "none:")).isEqualTo(none);
      assertThatThrownBy(() -> of.invoke(null, "spread", null))
          .cause()
          .isInstanceOf(IllegalArgumentException.class)
          .hasMessageContaining("cannot pin threads");
    }
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void theKernelConfinesEachThread() throws Exception {
    BitSet allowed = cpusAfterPinning(CpuPlacement.NONE, 0);
    CpuPlacement spread = CpuPlacement.of("spread", null);
    assertThat(spread.cpus())
        .containsExactlyInAnyOrderElementsOf(allowed.stream().boxed().toList());
    for (int thread = 0; thread <= spread.availableCpus(); thread++) {
      assertThat(cpusAfterPinning(spread, thread).stream())
          .containsExactly(spread.cpus().get(thread % spread.availableCpus()));
    }
    assertThat(cpusAfterPinning(CpuPlacement.of("none", CpuList.format(allowed)), 0))
        .isEqualTo(allowed);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aRefusalByTheKernelIsThrown() {
    CpuPlacement absent = new CpuPlacement("compact", List.of(CpuList.MAX_CPUS - 1));
    assertThatThrownBy(() -> cpusAfterPinning(absent, 0))
        .cause()
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("sched_setaffinity to CPUs 8191 failed");
  }

  private static BitSet cpusAfterPinning(CpuPlacement placement, int thread) throws Exception {
    String key = "Cpus_allowed_list:";
    FutureTask<List<String>> status =
        new FutureTask<>(
            () -> {
              placement.pin(thread, thread + 1);
              return Files.readAllLines(Path.of("/proc/thread-self/status"));
            });
    new Thread(status).start();
    return status.get().stream()
        .filter(line -> line.startsWith(key))
        .map(line -> CpuList.parse(line.substring(key.length())))
        .findFirst()
        .orElseThrow();
  }
}
