package org.lockbench.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.LockSubjects;
import org.lockbench.run.Plan.Step;

class PlanTest {
  private static final Catalog CATALOG = Catalog.load();
  private static final List<Cell> CELLS =
      new Sweep(
              List.of(LockSubjects.PIN),
              List.of("cas", "spinlock", "cas"),
              List.of(2, 1),
              Map.of("holdTime", List.of("0", "7")))
          .cells(CATALOG);

  private static Plan plan(long seed) {
    return new Plan("run", CELLS, new Settings(10, Duration.ofMillis(200), false, false, seed));
  }

  private static List<Integer> order(Plan plan) {
    return plan.steps("pin").stream().map(Step::row).toList();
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
    Plan resumed = Plan.fromJson(plan(7).toJson(), CATALOG);
    assertThat(order(resumed)).isEqualTo(order(plan(7))).isNotEqualTo(order(plan(8)));
    assertThat(resumed.toJson()).isEqualTo(plan(7).toJson());
  }

  @Test
  void beforeIsTheBaselineWhereverItIsNamed() {
    assertThat(plan(1).toJson().at("/subjects/0/baseline").asText()).isEqualTo("spinlock");
  }

  @Test
  void aParameterAppliesToTheSubjectsThatHaveIt() {
    List<Cell> cells =
        new Sweep(
                List.of(LockSubjects.PIN, LockSubjects.SPINLOCK),
                List.of("cas", "tas"),
                List.of(1),
                Map.of("buffers", List.of("16", "32")))
            .cells(CATALOG);
    assertThat(cells).map(Cell::file).containsExactly("cas", "cas", "tas");
  }

  /** Arithmetic, not timing: it allows a fork a second besides its iterations, and the rest 15. */
  @Test
  void theTourFitsItsPromisedTime() {
    long rows =
        2 * Tour.cells(CATALOG).stream().filter(cell -> cell.scenario().threads() == 1).count();
    assertThat(rows).isEqualTo(6 * 2 * 2);
    assertThat(budget(rows, Settings.DEFAULT)).isLessThanOrEqualTo(Duration.ofMinutes(10));
    assertThat(budget(rows, Settings.QUICK)).isLessThanOrEqualTo(Duration.ofSeconds(90));
  }

  private static Duration budget(long rows, Settings settings) {
    return Pace.fork(settings, 2, 2).multipliedBy(rows * settings.forks()).plusSeconds(15);
  }
}
