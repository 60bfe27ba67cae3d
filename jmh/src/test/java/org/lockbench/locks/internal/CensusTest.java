package org.lockbench.locks.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lockbench.backend.Backend;
import org.lockbench.catalog.Catalog;
import org.lockbench.locks.internal.LockTable.Row;
import org.lockbench.lwlock.LWLock;
import org.lockbench.workload.Scenario;

@Timeout(120)
class CensusTest {
  private static final Catalog CATALOG = Catalog.load();

  private static List<Row> count(String subject, Map<String, String> values, int threads) {
    Scenario scenario = Scenario.of(CATALOG, CATALOG.subject(subject), values, threads);
    return Census.ofOperations(200).take(scenario).rows();
  }

  @ParameterizedTest
  @CsvSource({
    "spinlock, ttas, Spinlock, exclusive",
    "spinlock, jdk-synchronized, Spinlock, exclusive",
    "pgxact, dense, ProcArray, shared",
    "pin, cas-backoff, BufferContent, shared"
  })
  void aThreadAloneTakesItsLocksAndNeverWaits(
      String subject, String variant, String family, String mode) {
    List<Row> rows = count(subject, Map.of("variant", variant), 1);
    assertThat(rows).map(Row::family, Row::mode).contains(tuple(family, mode));
    assertThat(rows).allMatch(row -> row.waitedShare() == 0 && row.waitedNanosPerOperation() == 0);
  }

  /** 9.4's LWLock has a spinlock inside, and the JDK's lies outside shared memory. */
  @ParameterizedTest
  @CsvSource({"spinlock", "jdk-reentrant"})
  void eachAcquisitionCountsOnceUnderItsRegion(String variant) {
    List<Row> rows = count("lwlock", Map.of("variant", variant, "writePercent", "100"), 3);
    assertThat(rows)
        .filteredOn(row -> !row.mode().equals("wait"))
        .map(Row::family, Row::mode, Row::perOperation)
        .containsExactly(tuple("LWLock", "exclusive", 1.0));
  }

  /** The holder does nearly all the work, so any switch of threads ends in a wait. */
  @Test
  void aCrowdWaits() {
    Map<String, String> values =
        Map.of("variant", "atomic", "writePercent", "100", "holdTime", "200000", "thinkTime", "0");
    Row longest = count("lwlock", values, 3).get(0);
    assertThat(longest.waitedShare()).isPositive().isLessThanOrEqualTo(1);
    assertThat(longest.timeShare()).isPositive().isLessThan(1);
  }

  @Test
  void everyCallOnAnLWLockHasAStandIn() {
    assertThat(LockCalls.class)
        .hasPublicMethods(
            Arrays.stream(LWLock.class.getMethods())
                .filter(method -> List.of(method.getParameterTypes()).contains(Backend.class))
                .map(method -> method.getName())
                .toArray(String[]::new));
  }
}
