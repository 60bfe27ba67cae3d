package org.lockbench.locks.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lockbench.catalog.Catalog;
import org.lockbench.locks.internal.LockTable.Row;
import org.lockbench.workload.Scenario;

/** Holds pgbench to the LWLocks that real servers take. One seeded thread makes it exact. */
@Timeout(120)
class FidelityTest {
  private static final Catalog CATALOG = Catalog.load();
  private static final List<String> SPINLOCKS =
      List.of("BufferHeader", "HashFreelist", "WALInsertPosition", "WALInfo");

  @ParameterizedTest
  @CsvSource({
    "pg9.6, select-only, 300", "pg9.6, tpcb, 300", "pg9.6, savepoints, 300",
    "pg17, select-only, 300", "pg17, tpcb, 300", "pg17, savepoints, 300",
    "pg9.6, select-only, 10", "pg9.6, tpcb, 10", "pg9.6, savepoints, 10",
    "pg17, select-only, 10", "pg17, tpcb, 10", "pg17, savepoints, 10"
  })
  void everyFamilyIsWithinATenthOrAFifthOfALock(String variant, String script, int scale) {
    List<Row> rows = count(scenario(variant, script, scale), script.equals("tpcb") ? 20_000 : 4000);
    assertThat(rows).filteredOn(row -> row.realServer() != null).hasSizeGreaterThanOrEqualTo(4);
    assertThat(rows)
        .filteredOn(row -> !SPINLOCKS.contains(row.family()))
        .allSatisfy(
            row -> {
              double real = row.realServer() == null ? 0 : row.realServer().perTransaction();
              if (script.equals("tpcb") && scale == 300 && row.family().startsWith("Buffer")) {
                // The real counts drift from the freshly loaded table's to the warmed one's.
                double warmed = warmedCount(variant, row);
                assertThat(row.perOperation()).isBetween(warmed - 0.2, Math.max(real, 0.2));
              } else {
                assertThat(row.perOperation()).isCloseTo(real, within(Math.max(0.2, real / 10)));
              }
            });
  }

  /** Two mapping partitions, which are sometimes one in 9.6, and the I/O lock until 14. */
  @Test
  void anEvictionTakesTheLocksOfItsRelease() {
    List<Row> old = count(scenario("pg9.6", "select-only", 3000), 4000);
    double evictions = exclusive(old, "BufferIO");
    assertThat(evictions).isGreaterThan(1);
    assertThat(exclusive(old, "BufferMapping") / evictions).isCloseTo(2, within(0.02));
    List<Row> recent = count(scenario("pg17", "select-only", 3000), 4000);
    assertThat(exclusive(recent, "BufferIO")).isZero();
    assertThat(exclusive(recent, "BufferMapping") / evictions).isCloseTo(2, within(0.02));
  }

  /**
   * 9.4 locks the header to pin, to unpin and to dirty. At scale 10 a transaction of savepoints
   * makes 12 lookups, but three of them find a page that the scan still has pinned.
   */
  @Test
  void aScanKeepsItsPin() {
    List<Row> rows = count(scenario("pg9.4", "savepoints", 10), 1000);
    assertThat(exclusive(rows, "BufferHeader")).isCloseTo(2 * (12 - 3) + 2, within(0.02));
  }

  @ParameterizedTest
  @CsvSource({"pg9.1, tpcb, 0", "pg9.1, savepoints, 0", "pg9.4, tpcb, 1", "pg9.4, savepoints, 1"})
  void writersAnnounceAMultiXactOnlyFrom93(String variant, String script, double locks) {
    List<Row> rows = count(scenario(variant, script, 300), 200);
    Stream<Row> taken = rows.stream().filter(row -> row.family().equals("MultiXactGen"));
    assertThat(taken.mapToDouble(Row::perOperation).sum()).isEqualTo(locks);
  }

  private static List<Row> count(Scenario scenario, int transactions) {
    return Census.ofOperations(transactions).take(scenario).rows();
  }

  private static double exclusive(List<Row> rows, String family) {
    return rows.stream()
        .filter(row -> row.family().equals(family) && row.mode().equals("exclusive"))
        .mapToDouble(Row::perOperation)
        .sum();
  }

  private static double warmedCount(String variant, Row row) {
    return RealServer.matching(scenario(variant, "tpcb", 10))
        .orElseThrow()
        .perTransaction()
        .get(List.of(row.family(), row.mode()));
  }

  private static Scenario scenario(String variant, String script, int scale) {
    Map<String, String> values =
        Map.of(
            "variant",
            variant,
            "script",
            script,
            "scale",
            "" + scale,
            "syncCost",
            "0",
            "missCost",
            "0");
    return Scenario.of(CATALOG, CATALOG.subject("pgbench"), values, 1);
  }
}
