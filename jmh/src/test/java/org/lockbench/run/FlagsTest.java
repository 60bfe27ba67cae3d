package org.lockbench.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openjdk.jmh.runner.options.OptionsBuilder;

class FlagsTest {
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

  @Test
  void aUsersHeapSizeReplacesBothOfOurs() {
    assertThat(new ForkFlags(new OptionsBuilder().jvmArgs("-Xmx512m").build()).common())
        .contains("-XX:+UseG1GC")
        .filteredOn(flag -> flag.startsWith("-Xm"))
        .containsExactly("-Xmx512m");
  }
}
