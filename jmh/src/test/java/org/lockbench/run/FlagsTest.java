package org.lockbench.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.lockbench.spinlock.SpinlockSubject.SPINLOCK;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lockbench.catalog.Catalog;
import org.lockbench.run.internal.Anonymous;
import org.lockbench.workload.Scenario;
import org.openjdk.jmh.runner.options.OptionsBuilder;

class FlagsTest {
  private static final Scenario SCENARIO = Scenario.of(Catalog.load(), SPINLOCK, Map.of(), 1);

  @ParameterizedTest
  @CsvSource({
    "-XX:G1HeapRegionSize=1m, -XX:G1HeapRegionSize=1m",
    "-Dretries=3, -Dretries=3",
    "-Dhttp.proxyHost=build.example, -Dhttp.proxyHost=(hidden)",
    "-javaagent:/home/ann/agent.jar, -javaagent:(hidden)",
    "-XX:HeapDumpPath=/home/ann, -XX:HeapDumpPath=(hidden)",
    "-Xlog:gc:file=/home/ann/gc.log, -Xlog:gc:file=(hidden)"
  })
  void sharedResultsShowSettingsButNoNames(String flag, String shown) {
    assertThat(Anonymous.flags(List.of(flag))).containsExactly(shown);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-Xmx512m",
        "-Xms3g",
        "-XX:MaxHeapSize=1g",
        "-XX:MinHeapSize=3g",
        "-XX:InitialHeapSize=3g",
        "-XX:MaxRAMPercentage=10",
        "-XX:MinRAMPercentage=10",
        "-XX:InitialRAMPercentage=1.5",
        "-XX:MaxRAMFraction=8",
        "-XX:MaxRAM=1g"
      })
  void aUsersHeapSizeReplacesBothOfOurs(String flag) {
    ForkFlags flags = flags(Map.of(), flag);
    assertThat(flags.userChoseHeap()).isTrue();
    assertThat(flags.common())
        .contains("-XX:+UseG1GC")
        .filteredOn(each -> each.startsWith("-Xm") || each.equals(flag))
        .containsExactly(flag);
    assertThat(flags.prepend(SCENARIO, 1 << 28)).noneMatch(each -> each.startsWith("-Xm"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"})
  void soDoesOneThatReachesTheForkOnlyThroughTheEnvironment(String variable) {
    ForkFlags flags = flags(Map.of(variable, " -Da=b '-XX:MaxHeapSize=1g'"), "-Xss1m");
    assertThat(flags.common()).noneMatch(flag -> flag.startsWith("-Xm") || flag.contains("-Da"));
  }

  @Test
  void otherwiseTheHeapHasTheSizeAskedFor() {
    ForkFlags flags = flags(Map.of(), "-XX:MaxHeapFreeRatio=80");
    assertThat(flags.userChoseHeap()).isFalse();
    assertThat(flags.prepend(SCENARIO)).contains("-Xms2g", "-Xmx2g", "-XX:MaxTrivialSize=20");
    assertThat(flags.prepend(SCENARIO, (1 << 28) + 1))
        .contains("-XX:+UseG1GC")
        .filteredOn(flag -> flag.startsWith("-Xm"))
        .containsExactly("-Xms257m", "-Xmx257m");
  }

  @ParameterizedTest
  @CsvSource({
    "-Djmh.scorePrecision=-1, jmh.scorePrecision must be",
    "-Djmh.histogramBins=0, jmh.histogramBins must be",
    "-Djmh.link.bufferSize=0, jmh.link.bufferSize must be",
    "-Djmh.link.port=70000, jmh.link.port must be",
    "-Djmh.executor=fjp, jmh.executor must be one of",
    "-Djmh.executor=CUSTOM, needs -Djmh.executor.class"
  })
  void aPropertyThatJmhCannotWorkWithIsRefused(String flag, String reason) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Fork.requirePossible(new OptionsBuilder().jvmArgs(flag).build()))
        .withMessageContaining(reason);
  }

  private static ForkFlags flags(Map<String, String> environment, String flag) {
    return new ForkFlags(new OptionsBuilder().jvmArgs(flag).build(), environment);
  }
}
