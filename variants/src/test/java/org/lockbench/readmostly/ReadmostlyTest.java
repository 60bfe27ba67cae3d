package org.lockbench.readmostly;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lockbench.catalog.Trait.NEVER_SLEEPS;
import static org.lockbench.readmostly.ReadmostlySubject.READMOSTLY;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.backend.Event;
import org.lockbench.backend.Waiter;
import org.lockbench.catalog.Catalog;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.workload.Scenario;
import org.lockbench.workload.Trial;

class ReadmostlyTest {
  private static final Catalog CATALOG = Catalog.load();

  private final SharedMemory memory = SharedMemory.compact();

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 500, 999})
  void aReadSeesAStrayValueInAnyWord(int index) {
    Trial trial = trial(Map.of("variant", "mutex", "recordBytes", "4000", "writePercent", "0"));
    words().set(index, 7);
    assertThat(trial.operate(0)).isEqualTo(Sections.TORN);
    words().set(index, 0);
    assertThatThrownBy(trial::check).hasMessageContaining("T1");
  }

  @Test
  void aLostWriteIsFound() {
    Trial trial = trial(Map.of("variant", "mutex", "recordBytes", "8", "writePercent", "100"));
    assertThat(trial.operate(0)).isOne();
    words().set(0, 0);
    words().set(1, 0);
    assertThatThrownBy(trial::check).hasMessageContainingAll("T2", "is 0, expected 1");
  }

  @Test
  void aVersionMayWrapButNotFall() {
    Backend backend = new Backends(memory, 1, 0).get(0);
    VersionAudit audit = new VersionAudit(1);
    List.of(1 << 30, Integer.MAX_VALUE, 0, 0, 2).forEach(version -> audit.saw(backend, version));
    audit.check(0);
    audit.saw(backend, 1);
    assertThatThrownBy(() -> audit.check(0)).hasMessageContaining("T3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"jdk-optimistic", "seqlock"})
  void anUndisturbedOptimisticReadIsNotRepeated(String variant) {
    Trial trial = trial(Map.of("variant", variant, "writePercent", "50"));
    for (int operation = 0; operation < 20; operation++) {
      trial.operate(0);
    }
    trial.check();
    assertThat(trial.backends().get(0).total(Event.READ_RETRIES)).isZero();
  }

  @Test
  void aRecordHasWholeWords() {
    assertThatThrownBy(() -> scenario(Map.of("recordBytes", "30")))
        .hasMessage("recordBytes must be a multiple of 4, not '30'");
  }

  @Test
  void onlyTheVariantThatTakesALockHasItsTraits() {
    assertThat(scenario(Map.of("variant", "mutex", "spinlock", "mcs")).traits())
        .containsExactly(NEVER_SLEEPS);
    assertThat(scenario(Map.of("variant", "rwlock.phase-fair")).traits())
        .containsExactly(NEVER_SLEEPS);
    assertThat(scenario(Map.of("variant", "seqlock", "spinlock", "mcs")).traits()).isEmpty();
    assertThatThrownBy(() -> scenario(Map.of("variant", "mutex.msc")))
        .hasMessageContaining("unknown spinlock variant 'msc'");
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "100"})
  void theSeqlocksWaitersSleepUntilAStalledWriterHasFinished(String writePercent) {
    List<Integer> sleeps = new ArrayList<>();
    Waiter waiter =
        new Waiter() {
          @Override
          public void pause() {}

          @Override
          public void sleep(int micros) {
            sleeps.add(micros);
            if (sleeps.size() == 7) {
              words().set(0, 2);
            }
          }

          @Override
          public boolean takePermit() {
            throw new AssertionError("nobody would post");
          }

          @Override
          public void postPermit() {}

          @Override
          public int permits() {
            return 0;
          }
        };
    Backends backends = new Backends(memory, 1, 0, () -> waiter);
    Map<String, String> values = Map.of("variant", "seqlock", "writePercent", writePercent);
    Trial trial = new Trial(CATALOG, READMOSTLY, values, backends, memory);
    words().set(0, 1);
    trial.operate(0);
    trial.check();
    assertThat(sleeps).isSorted().endsWith(1024, 1024);
    assertThat(backends.get(0).total(Event.SLEEPS)).isEqualTo(7);
  }

  /** The whole region, which for the seqlock begins with the sequence. */
  private Words words() {
    return memory.regions().stream()
        .filter(region -> region.name().equals(SharedWords.REGION))
        .map(region -> new SharedWords(region.start()))
        .findFirst()
        .orElseThrow();
  }

  private Trial trial(Map<String, String> values) {
    return scenario(values).start(memory);
  }

  private static Scenario scenario(Map<String, String> values) {
    return Scenario.of(CATALOG, READMOSTLY, values, 1);
  }
}
