package org.lockbench.run;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lockbench.pin.PinSubject.PIN;
import static org.lockbench.spinlock.SpinlockSubject.SPINLOCK;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.lockbench.catalog.Catalog;
import org.lockbench.workload.Scenario;

class PlanTest {
  private static final Catalog CATALOG = Catalog.load();
  private static final List<Cell> CELLS =
      new Sweep(
              List.of(PIN),
              List.of("cas", "spinlock", "cas"),
              List.of(2, 1),
              Map.of("holdTime", List.of("0", "7")))
          .cells(CATALOG);

  private static Plan plan(long seed) {
    return new Plan("run", CELLS, new Settings(10, Duration.ofMillis(200), false, false, seed));
  }

  private static List<Integer> order(Plan plan) {
    return plan.roster().rounds("pin", plan.settings()).stream()
        .map(step -> step.series().row())
        .toList();
  }

  @Test
  void everyRoundHasOneForkOfEachRowInAnOrderOfItsOwn() {
    List<Integer> order = order(plan(1));
    assertThat(order).hasSize(80);
    Set<List<Integer>> rounds = new HashSet<>();
    for (int start = 0; start < order.size(); start += 8) {
      List<Integer> round = order.subList(start, start + 8);
      assertThat(round).containsExactlyInAnyOrder(1, 2, 3, 4, 5, 6, 7, 8);
      rounds.add(round);
    }
    assertThat(rounds).hasSize(10);
  }

  @Test
  void theSeedAloneDecidesTheOrderEvenAfterResuming() {
    Plan resumed = Plan.of(plan(7).stored(), CATALOG);
    assertThat(order(resumed)).isEqualTo(order(plan(7))).isNotEqualTo(order(plan(8)));
    assertThat(resumed.stored()).isEqualTo(plan(7).stored());
  }

  @Test
  void aValueThatAnOlderReleaseStoredAsTypedIsStillTheSameCell() {
    Plan stored = new Plan("run", holding("05"), Settings.DEFAULT);
    assertThat(stored.hasCells(holding("5"))).isTrue();
    assertThat(stored.hasCells(holding("50"))).isFalse();
  }

  private static List<Cell> holding(String holdTime) {
    Map<String, String> values = Map.of("variant", "cas", "holdTime", holdTime);
    return List.of(Cell.of(Scenario.of(CATALOG, PIN, values, 1)));
  }

  @Test
  void beforeIsTheBaselineWhereverItIsNamed() {
    assertThat(plan(1).stored().subjects().get(0).baseline()).isEqualTo("spinlock");
  }

  @Test
  void aParameterAppliesToTheSubjectsThatHaveIt() {
    List<Cell> cells =
        new Sweep(
                List.of(PIN, SPINLOCK),
                List.of("cas", "tas"),
                List.of(1),
                Map.of("buffers", List.of("16", "32")))
            .cells(CATALOG);
    assertThat(cells).map(Cell::file).containsExactly("cas", "cas", "tas");
  }

  @Test
  void theTourHasThreeColumnsAndOneChanceOfAFalseVerdict() {
    Plan tour = new Plan(Tour.COMMAND, Tour.cells(CATALOG, 2), Settings.DEFAULT);

    assertThat(tour.cells()).map(cell -> cell.scenario().threads()).containsOnly(1, 2, 16);
    assertThat(new Questions(tour, tour.roster(), List.of(), false).tableRows("pin")).isEqualTo(18);
    assertThat(tour.stored().subjects().get(1).condition()).contains("sweep=spinlock");
    assertThat(Tour.threadCounts(1)).containsExactly(1, 8);
    assertThat(Tour.threadCounts(96)).containsExactly(1, 96, 256);
    assertThat(Tour.threadCounts(256)).containsExactly(1, 256);
  }

  @Test
  void rivalsAreAliveTogetherHoweverLargeTheSweep() {
    List<String> holdTimes = IntStream.range(0, 7).mapToObj(Integer::toString).toList();
    List<Cell> cells =
        new Sweep(List.of(PIN), List.of(), List.of(1, 2), Map.of("holdTime", holdTimes))
            .cells(CATALOG);
    Plan plan = new Plan("run", cells, Settings.DEFAULT);
    int variants = CATALOG.variants(PIN).size();

    List<Entrant> all = Entrant.of(plan.roster().in("pin"));
    List<List<Entrant>> sets =
        Lineups.of(all, all, new Questions(plan, plan.roster(), List.of(), false));

    assertThat(sets).hasSizeGreaterThan(1);
    assertThat(sets.stream().mapToInt(List::size).sum()).isEqualTo(7 * variants);
    for (List<Entrant> set : sets) {
      assertThat(
              set.stream()
                  .collect(groupingBy(each -> each.widest().values().get("holdTime"), counting()))
                  .values())
          .containsOnly((long) variants);
    }
  }

  @Test
  void aLargeWorkloadGetsTimeToRefillTheCaches() {
    Duration iteration = Duration.ofMillis(100);
    for (boolean timed : new boolean[] {false, true}) {
      TurnLengths small = TurnLengths.of(new Load(2, 2, timed, 200 << 10, 30), iteration, 100);
      TurnLengths large = TurnLengths.of(new Load(2, 2, timed, 1 << 20, 1), iteration, 100);

      assertThat(large.leadNanos()).isGreaterThanOrEqualTo(10 * small.leadNanos());
      assertThat(large.windowNanos()).isGreaterThanOrEqualTo(large.leadNanos());
    }
  }

  @Test
  void aTurnOutlastsASlowOperation() {
    Duration iteration = Duration.ofMillis(200);
    TurnLengths fast = TurnLengths.of(new Load(2, 2, false, 0, 1), iteration, 100);
    TurnLengths slow = TurnLengths.of(new Load(2, 2, false, 0, 1), iteration, 50_000_000);

    assertThat(fast.windowNanos() * fast.turns()).isEqualTo(iteration.toNanos());
    assertThat(slow.windowNanos()).isGreaterThanOrEqualTo(10 * 50_000_000L);
    assertThat(TurnLengths.of(new Load(128, 2, false, 0, 1), iteration, 100).windowNanos())
        .isGreaterThan(TurnLengths.of(new Load(16, 2, false, 0, 1), iteration, 100).windowNanos());
  }
}
