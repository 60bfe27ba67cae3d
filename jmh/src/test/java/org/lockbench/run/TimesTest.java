package org.lockbench.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lockbench.readmostly.ReadmostlySubject.READMOSTLY;

import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lockbench.benchmarks.Forks;
import org.lockbench.catalog.Catalog;
import org.lockbench.model.Machine;
import org.lockbench.model.MachineFile;
import org.lockbench.results.ResultSet;
import org.lockbench.results.internal.Json;
import org.lockbench.results.internal.RunJson;

/** Settings in work units that were given as times. */
class TimesTest {
  private static final Catalog CATALOG = Catalog.load();

  @TempDir Path folder;

  @Test
  void aResumedRunConvertsAsItsFirstSittingDid() {
    List<Cell> cells = cells("200ns").stream().map(cell -> cell.withWorkUnit(50)).toList();
    Path file = folder.resolve(RunJson.FILE_NAME);
    RunJson.Origin origin = new RunJson.Origin("", List.of(), List.of(), null, Map.of());
    RunJson.Planned planned = new Plan("run", cells, Settings.QUICK).stored();
    WholeFiles.write(file, Json.text(new RunJson(planned, origin, null, null)));

    RunJson.Planned stored = RunJson.read(file).plan();
    assertThat(stored.cells().get(0).params()).containsEntry("thinkTime", "200ns");
    assertThat(stored.cells().get(0).workUnits()).isEqualTo(Map.of("thinkTime", 4));
    Plan resumed = Plan.of(stored, CATALOG);
    assertThat(Forks.jvmFlags(resumed.cells().get(0).scenario()))
        .contains("-Dlockbench.workUnitNanos=50.0");
    assertThat(resumed.conversions())
        .containsExactly("A work unit takes 50.0 ns, so 200ns is 4 units.");
    assertThat(resumed.hasCells(cells("0.2us"))).isTrue();
  }

  @Test
  void aPredictionUsesItsMachinesUnit() {
    Machine machine = MachineFile.load("power8");
    Settings brief = new Settings(1, Duration.ofMillis(1), false, false, 1);
    Path out = folder.resolve("out");
    Prediction.of(
            new Plan("predict", cells("50us"), brief),
            Map.of(READMOSTLY.name(), machine),
            out,
            new PrintWriter(Writer.nullWriter()))
        .simulate(1, finished -> {});

    assertThat(RunJson.read(out.resolve(RunJson.FILE_NAME)).plan().cells().get(0).workUnitNanos())
        .isEqualTo(machine.nanos().workUnit());
    assertThat(1 / ResultSet.read(out).rows().get(0).primary().score()).isBetween(46.0, 54.0);
  }

  @Test
  void aListThatLeavesOutAUnitIsRefused() {
    assertThatThrownBy(() -> cells("1", "5us"))
        .hasMessageContaining("thinkTime mixes times with the bare number 1");
    assertThat(cells("0", "0ns", "1us", "1000ns")).hasSize(2);
  }

  private static List<Cell> cells(String... thinkTimes) {
    return new Sweep(
            List.of(READMOSTLY),
            List.of("seqlock"),
            List.of(1),
            Map.of("thinkTime", List.of(thinkTimes)))
        .cells(CATALOG);
  }
}
