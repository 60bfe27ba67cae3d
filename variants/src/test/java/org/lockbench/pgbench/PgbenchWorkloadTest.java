package org.lockbench.pgbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.pgbench.PgbenchSubject.PGBENCH;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.backend.Event;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Trait;
import org.lockbench.shmem.InvariantViolation;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.workload.Scenario;
import org.lockbench.workload.Trial;
import org.lockbench.workload.internal.Build;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PgbenchWorkloadTest {
  private static final Catalog CATALOG = Catalog.load();

  @ParameterizedTest
  @ValueSource(strings = {"tpcb", "savepoints"})
  void writesSurviveEviction(String script) {
    Trial trial = run(Map.of("script", script, "scale", "3000", "buffers", "512"));
    assertThat(total(trial, Event.PAGE_WRITES)).isPositive();
  }

  @Test
  void onlyAScaleThatOutgrowsThePoolMisses() {
    assertThat(missesPerLookup("300")).isZero();
    assertThat(missesPerLookup("1000")).isBetween(0.3, 0.8);
    assertThat(missesPerLookup("3000")).isBetween(1.0, 1.7);
  }

  @Test
  void anUnbalancedTransferIsFound() {
    SharedMemory memory = SharedMemory.compact();
    Backends backends = new Backends(memory, 1, 1);
    Setup setup = new Build(CATALOG, PGBENCH, Map.of("buffers", "512"), memory, backends);
    PgbenchTables tables = new PgbenchTables(10, 512, 1);
    TablePages pages = new TablePages(setup, new ReleaseParts(setup), 512, tables.relations());
    Consumer<Relation> addSeven =
        relation -> {
          Backend backend = backends.get(0);
          int buffer = pages.pinAndLock(backend, relation.pageOf(0), EXCLUSIVE);
          pages.addToBalance(backend, buffer, 0, 7);
          pages.unlockAndUnpin(backend, buffer, relation.pageOf(0), EXCLUSIVE);
        };
    List.of(tables.accounts.heap(), tables.branches.heap(), tables.history).forEach(addSeven);
    assertThatThrownBy(() -> tables.checkBalances(pages, 7))
        .isInstanceOf(InvariantViolation.class)
        .hasMessageContainingAll("T1", "tellers");
    addSeven.accept(tables.tellers.heap());
    tables.checkBalances(pages, 7);
  }

  @Test
  void theHotPagesAreThoseOfARealDatabase() {
    PgbenchTables tables = new PgbenchTables(300, 16_384, 1);
    assertThat(tables.tellers.heap().pages()).isEqualTo(17);
    assertThat(tables.branches.heap().pages()).isEqualTo(2);
    assertThat(tables.accounts.index()).map(Relation::pages).hasSize(4).startsWith(1, 2);
    Relation underRoot = tables.accounts.index().get(1);
    assertThat(underRoot.blockOf(29_400_000)).isZero();
    assertThat(underRoot.blockOf(29_999_999)).isOne();
    assertThat(new PgbenchTables(10, 16_384, 1).accounts.index()).hasSize(3);
  }

  @ParameterizedTest
  @CsvSource({"1, 16", "37, 48", "226, 1000", "300, 16384", "10000, 16", "10000, 1048576"})
  void theLastKeyLiesOnTheLastPage(int scale, int buffers) {
    PgbenchTables tables = new PgbenchTables(scale, buffers, 1);
    for (Table table : List.of(tables.accounts, tables.tellers, tables.branches)) {
      assertThat(table.index().get(0).pages()).isOne();
      assertThat(Stream.concat(table.index().stream(), Stream.of(table.heap())))
          .allMatch(relation -> relation.blockOf(table.rows() - 1) == relation.pages() - 1);
    }
  }

  @Test
  void oneSubjectOfAReleaseCanBeOverridden() {
    assertThat(Scenario.of(CATALOG, PGBENCH, Map.of("variant", "pg17"), 1).traits())
        .doesNotContain(Trait.NEVER_SLEEPS);
    assertThat(Scenario.of(CATALOG, PGBENCH, Map.of("variant", "pg17", "pin", "cas"), 1).traits())
        .contains(Trait.NEVER_SLEEPS);
  }

  @Test
  void statusLookupsStayOnTheFewClogPagesOfAYoungDatabase() {
    assertThat(readsWithEightClogBuffers("190000")).isZero();
    assertThat(readsWithEightClogBuffers("100000000")).isGreaterThan(1000);
  }

  private static long readsWithEightClogBuffers(String age) {
    Trial trial = run(Map.of("variant", "pg9.1", "script", "tpcb", "age", age, "missCost", "0"));
    long before = total(trial, Event.PAGE_READS);
    iterate(trial);
    return total(trial, Event.PAGE_READS) - before;
  }

  @Test
  void anAsynchronousCommitSyncsNothing() {
    Trial trial = run(Map.of("script", "savepoints", "synchronousCommit", "off"));
    assertThat(total(trial, Event.SYNCS)).isZero();
  }

  @Test
  void aFreelistThatStrandsMemoryIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Scenario.of(CATALOG, PGBENCH, Map.of("freelist", "no-locks"), 1))
        .withMessageContaining("can use all memory");
  }

  private static double missesPerLookup(String scale) {
    Trial trial = run(Map.of("scale", scale, "buffers", "2048", "missCost", "0"));
    long before = total(trial, Event.PAGE_READS);
    iterate(trial);
    return (total(trial, Event.PAGE_READS) - before) / 4000.0;
  }

  private static Trial run(Map<String, String> values) {
    Trial trial = new Trial(CATALOG, PGBENCH, values, 2, SharedMemory.compact());
    iterate(trial);
    return trial;
  }

  private static void iterate(Trial trial) {
    trial.beginIteration();
    for (int operation = 0; operation < 4000; operation++) {
      trial.operate(operation % 2);
    }
    trial.check();
  }

  private static long total(Trial trial, Event event) {
    return trial.backends().sum(backend -> backend.total(event));
  }
}
