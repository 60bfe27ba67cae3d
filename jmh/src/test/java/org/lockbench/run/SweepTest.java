package org.lockbench.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lockbench.readmostly.ReadmostlySubject.READMOSTLY;
import static org.lockbench.sinval.SinvalSubject.SINVAL;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lockbench.catalog.Catalog;
import org.lockbench.internal.UsageException;
import org.lockbench.workload.Scenario;

class SweepTest {
  private static final Catalog CATALOG = Catalog.load();
  private static final String PERCENT = "sendPercent";

  @Test
  void spellingsOfOneValueMakeOneRow() {
    assertThat(cells("05", "5", "+5", "5.0", ".50"))
        .extracting(cell -> cell.scenario().values().get(PERCENT))
        .containsExactly("5", "0.5");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1d", "1f", "0x1p0", "NaN"})
  void javasOwnSpellingsAreNoPercentages(String text) {
    assertThatThrownBy(() -> cells(text))
        .isInstanceOf(UsageException.class)
        .hasMessageContainingAll(PERCENT + " must be", text);
  }

  @Test
  void aStoredCellKeepsItsSpellingUntilItIsCompared() {
    Cell stored = Cell.of(Scenario.of(CATALOG, SINVAL, Map.of(PERCENT, "05"), 1));
    assertThat(stored.scenario().values()).containsEntry(PERCENT, "05");
    assertThat(stored.canonical().scenario().values())
        .isEqualTo(cells("5").get(0).scenario().values());
  }

  @Test
  void theLocksUnderneathMultiplyOnlyTheVariantThatTakesThem() {
    List<Cell> cells = readmostly("jdk-lock,mutex,seqlock", "spinlock", "mcs,ticket,auto,mcs");
    assertThat(cells)
        .extracting(Cell::file)
        .containsExactly("jdk-lock", "mutex.mcs", "mutex.ticket", "mutex", "seqlock");
    // Or they would not be rivals.
    assertThat(cells)
        .extracting(cell -> cell.scenario().values().get("spinlock"))
        .containsOnly("auto");
  }

  @Test
  void aLockThatNoChosenVariantTakesIsRefused() {
    assertThatThrownBy(() -> readmostly("seqlock,mutex", "lwlock", "atomic"))
        .hasMessage("only the variant rwlock takes the parameter lwlock; add it to --variants");
  }

  private static List<Cell> readmostly(String variants, String parameter, String values) {
    return new Sweep(
            List.of(READMOSTLY),
            List.of(variants.split(",", -1)),
            List.of(1),
            Map.of(parameter, List.of(values.split(",", -1))))
        .cells(CATALOG);
  }

  private static List<Cell> cells(String... percents) {
    return new Sweep(
            List.of(SINVAL),
            List.of(SINVAL.before()),
            List.of(1),
            Map.of(PERCENT, List.of(percents)))
        .cells(CATALOG);
  }
}
