package org.lockbench.workload.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.pin.PinSubject.PIN;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.Trait;
import org.lockbench.catalog.Variant;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.workload.Scenario;
import org.lockbench.workload.Trial;

class ControlWorkloadTest {
  private static final Catalog CATALOG = Catalog.load();

  @Test
  void everyVariantOverTheSeamsHasAFloorThatRuns() {
    for (Subject<?> subject : List.of(PIN, LWLOCK)) {
      for (Variant<?> variant : CATALOG.variants(subject)) {
        String control = variant.traits().contains(Trait.JAVA_OBJECTS) ? "empty" : "floor";
        Map<String, String> values = Map.of("variant", variant.name(), "control", control);
        Trial trial = new Trial(CATALOG, subject, values, 1, SharedMemory.compact());
        for (int operation = 0; operation < 200; operation++) {
          trial.operate(0);
        }
        trial.check();
        assertThat(trial.backends().get(0).operations()).isEqualTo(200);
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = "NOTHING", mode = EnumSource.Mode.EXCLUDE)
  void aFloorReallyWritesItsWord(Floor floor) {
    Floor.Word word = new Floor.Word();
    floor.enter(word);
    floor.lockAndUnlockHeader(word);
    assertThat(word.isFree()).isFalse();
    floor.exit(word);
    assertThat(word.isFree()).isTrue();
  }

  @Test
  void aControlExcludesNobodyAndSoRefusesASecondThread() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Scenario.of(CATALOG, PIN, Map.of("control", "floor"), 2))
        .withMessageContaining("more than one thread");
  }

  @Test
  void aRivalHasNoFloor() {
    Map<String, String> values = Map.of("variant", "jdk-stamped", "control", "floor");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Scenario.of(CATALOG, LWLOCK, values, 1))
        .withMessageContaining("jdk-stamped, which has no floor");
  }
}
