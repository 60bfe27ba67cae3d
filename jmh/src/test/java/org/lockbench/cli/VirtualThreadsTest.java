package org.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lockbench.lwlock.LwlockSubject.LWLOCK;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.lockbench.benchmarks.internal.Launcher;
import org.lockbench.catalog.Catalog;
import org.lockbench.run.Cell;
import org.lockbench.run.Sweep;
import picocli.CommandLine;

class VirtualThreadsTest {
  private final VirtualThreadsOption option =
      CommandLine.populateCommand(new VirtualThreadsOption(), "--virtual-threads");
  private final StringWriter err = new StringWriter();
  private final List<Cell> cells =
      new Sweep(List.of(LWLOCK), List.of("atomic", "phase-fair"), List.of(1, 2), Map.of())
          .cells(Catalog.load());

  @Test
  void everyJdkOfTheForksMustHaveThem() {
    assertThat(option.applyTo(List.of(jdk(21))).get(0).flags())
        .containsExactly("-Xmx1g", "-Djmh.executor=VIRTUAL");
    assertThatThrownBy(() -> option.applyTo(List.of(jdk(25), jdk(17))))
        .hasMessageContaining("needs JDK 21 or later, not 17.0.1");
  }

  @Test
  void aVariantThatNeverSleepsIsLeftOutWithOneNotice() {
    assertThat(option.suitable(cells, /* named= */ false, new PrintWriter(err)))
        .extracting(Cell::file)
        .containsExactly("atomic", "atomic");
    assertThat(err.toString()).startsWith("Skipped lwlock/phase-fair").hasLineCount(1);
  }

  @Test
  void oneThatWasNamedIsRefused() {
    assertThatThrownBy(() -> option.suitable(cells, /* named= */ true, new PrintWriter(err)))
        .hasMessageStartingWith("lwlock/phase-fair cannot run on virtual threads");
  }

  private static Launcher jdk(int release) {
    return new Launcher("", "java", List.of("-Xmx1g"), release + ".0.1", "", release);
  }
}
