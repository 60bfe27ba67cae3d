package org.lockbench.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lockbench.catalog.Setting.HOLD_TIME;
import static org.lockbench.spinlock.SpinlockSubject.SPINLOCK;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lockbench.catalog.internal.WorkUnit;
import org.lockbench.workload.Scenario;

class WorkTimeTest {
  @ParameterizedTest
  @CsvSource({
    "200ns, 200ns",
    "0.2us, 200ns",
    "+.2 µs, 200ns",
    "1500ns, 1.5us",
    "1.50\u00a0μs, 1.5us",
    "1000us, 1ms",
    "10ms, 10ms",
    "0ns, 0",
    "0200, 200"
  })
  void aTimeHasOneSpelling(String typed, String spelt) {
    assertThat(HOLD_TIME.canonical(typed)).isEqualTo(spelt);
    assertThat(HOLD_TIME.orElse("auto").canonical(typed)).isEqualTo(spelt);
  }

  @ParameterizedTest
  @ValueSource(strings = {"-1ns", "ns", "1s", "10.1ms", "1e3ns", "1.5", "200n", "1Ms", "1us2ns"})
  void anythingElseIsRefusedWithAnExample(String typed) {
    assertThatThrownBy(() -> HOLD_TIME.canonical(typed))
        .hasMessageContainingAll("holdTime must be", "such as 200ns", "'" + typed + "'");
  }

  @Test
  void onlyWorkTakesATime() {
    assertThatThrownBy(() -> Setting.percent("share", 0, "").canonical("5ns"))
        .hasMessageContaining("share must be");
  }

  @Test
  void aWorkloadGetsTheTimeInThisJvmsUnits() {
    assertThat(HOLD_TIME.parse("1ms")).isEqualTo((int) Math.rint(1e6 / WorkUnit.nanos()));
  }

  @Test
  void aScenarioKeepsItsTimesAndConvertsThemAsItIsTold() {
    Map<String, String> times = Map.of("holdTime", "0.1ns", "thinkTime", "1.5us");
    Scenario scenario = Scenario.of(Catalog.load(), SPINLOCK, times, 1).withWorkUnit(1.4);
    assertThat(scenario.values()).containsAllEntriesOf(times);
    assertThat(scenario.valuesInUnits())
        .containsAllEntriesOf(Map.of("holdTime", "1", "thinkTime", "1071", "writePercent", "100"));
  }
}
