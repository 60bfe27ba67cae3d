package org.lockbench.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lockbench.run.SimulatedRun.VARIANTS;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lockbench.compare.Comparer;
import org.lockbench.compare.Row;
import org.lockbench.compare.Verdict;
import org.lockbench.compare.internal.Ranking;
import org.lockbench.compare.internal.Ranking.Entry;
import org.lockbench.compare.internal.Ranking.Standing;
import org.lockbench.compare.internal.WinnerCell;
import org.lockbench.compare.internal.WinnerMap;
import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;
import org.lockbench.run.SimulatedRun.Machine;
import org.lockbench.run.internal.Method;

/** What becomes of leaders and losers in whole runs. */
class LeadersSimulationTest {
  private static final int RUNS = 15 * Integer.getInteger("lockbench.simulationScale", 1);
  private static final Agenda NINE = SimulatedRun.agenda(9, List.of(2, 8, 32), "run");

  /** Two are equally fast, so that every sole leader is a wrong one. */
  private static final double[] SPEEDS = {0.5, 0.52, 1, 0.7, 0.05, 1, 0.3, 0.1, 0.6};

  private static final List<String> FASTEST = List.of(VARIANTS.get(2), VARIANTS.get(5));

  /** What a fork's speed is multiplied by. */
  @SuppressWarnings("ImmutableEnumChecker") // The functions keep nothing.
  enum Noise {
    QUIET(random -> bell(0.02, random)),
    NOISY(random -> bell(0.07, random)),
    FAST_OR_SLOW(random -> bell(0.015, random) * (random.nextBoolean() ? 1 : 0.85)),
    COLLAPSING(random -> bell(0.02, random) * (random.nextInt(5) == 0 ? 0.1 : 1));

    private final ToDoubleFunction<RandomGenerator> factor;

    Noise(ToDoubleFunction<RandomGenerator> factor) {
      this.factor = factor;
    }

    Machine on(double... speeds) {
      return (variant, threads, random) -> speeds[variant] * factor.applyAsDouble(random);
    }

    private static double bell(double deviation, RandomGenerator random) {
      return Math.exp(deviation * random.nextGaussian());
    }
  }

  @TempDir Path folder;

  private SimulatedRun run(Agenda agenda, Machine machine, long seed) {
    return new SimulatedRun(agenda, folder, machine, seed);
  }

  private static List<WinnerCell> cells(ResultSet results) {
    return WinnerMap.of(results, Ranking.of(results)).get(0).lines().get(0).cells();
  }

  private static boolean hasSoleLeader(WinnerCell cell) {
    return cell.claims().get(0).kind() == WinnerCell.Kind.LEADS;
  }

  private static boolean isDropped(Entry entry) {
    return entry.standing() == Standing.BEHIND
        || entry.result().primary().forks().size() < Method.FEWEST_PAIRS;
  }

  @ParameterizedTest
  @EnumSource
  void aTrueLeaderIsAlmostNeverDroppedAndAFalseOneSeldomNamed(Noise noise) {
    int dropped = 0;
    int wrong = 0;
    for (int seed = 0; seed < RUNS; seed++) {
      SimulatedRun run = run(NINE, noise.on(SPEEDS), seed).finish();
      ResultSet results = run.results();
      boolean lost =
          Ranking.of(results).stream()
              .flatMap(ranking -> ranking.entries().stream())
              .anyMatch(entry -> FASTEST.contains(entry.variant()) && isDropped(entry));
      dropped += lost ? 1 : 0;
      wrong += cells(results).stream().anyMatch(LeadersSimulationTest::hasSoleLeader) ? 1 : 0;
      assertThat(run.spent()).isLessThanOrEqualTo(Duration.ofSeconds(280));
    }
    System.out.printf(
        "%s: of %s runs, %s dropped a true leader and %s named a false one%n",
        noise, RUNS, dropped, wrong);
    assertThat(dropped).isLessThanOrEqualTo(1 + RUNS / 100);
    assertThat(wrong).isLessThanOrEqualTo(RUNS / 20);
  }

  @Test
  void aTrueLeadIsFoundWithinTheBudgetAndDroppedVariantsKeepTheirRatios() {
    double[] speeds = SPEEDS.clone();
    speeds[2] = 0.8;
    List<WinnerCell> cells = new ArrayList<>();
    double error = 0;
    int early = 0;
    for (int seed = 0; seed < RUNS; seed++) {
      ResultSet results = run(NINE, Noise.QUIET.on(speeds), seed).finish().results();
      cells.addAll(cells(results));
      for (Ranking ranking : Ranking.of(results)) {
        for (Entry entry : ranking.entries()) {
          if (entry.result().primary().forks().size() < Method.FEWEST_PAIRS) {
            double ratio = entry.score() / ranking.entries().get(0).score();
            error += Math.log(ratio / speeds[VARIANTS.indexOf(entry.variant())]);
            early++;
          }
        }
      }
    }
    assertThat(cells)
        .allMatch(LeadersSimulationTest::hasSoleLeader)
        .allMatch(cell -> cell.claims().get(0).variants().equals(List.of(VARIANTS.get(5))));
    assertThat(early).isGreaterThan(3 * RUNS);
    assertThat(error / early).isCloseTo(0, within(0.005));
  }

  @Test
  void aClearLoserEndsEarlyWithItsVerdictExceptInAGate() {
    Machine machine = Noise.QUIET.on(1, 2, 0.05);
    SimulatedRun run = run(SimulatedRun.agenda(3, List.of(2), "run"), machine, 1).finish();
    assertThat(run.forks().get(2)).isEqualTo(3);
    assertThat(Comparer.DEFAULT.byParameter(run.results(), Result.VARIANT, null))
        .satisfies(table -> assertThat(table.warnings()).noneMatch(line -> line.contains("fewer")))
        .extracting(table -> table.rows().stream().map(Row::verdict).toList())
        .isEqualTo(List.of(Verdict.BETTER, Verdict.WORSE));
    assertThat(run(gate(3), machine, 1).finish().forks()).containsOnly(6);
  }

  private static Agenda gate(int variants) {
    return SimulatedRun.agenda(variants, List.of(2), "run " + Method.GATE + " 5");
  }

  @Test
  void aLoserKeepsItsSixPairsUntilItHasAVerdictAgainstTheBaseline() {
    SimulatedRun run =
        run(SimulatedRun.agenda(3, List.of(2), "run"), Noise.QUIET.on(0.05, 1, 0.05), 1).finish();
    assertThat(run.forks().get(2)).isGreaterThanOrEqualTo(6);
    assertThat(Comparer.DEFAULT.byParameter(run.results(), Result.VARIANT, null).rows())
        .map(Row::verdict)
        .containsExactly(Verdict.BETTER, Verdict.SAME);
  }

  @Test
  void threeUnluckyForksDropNobodyIfAnotherSettingShowsCollapses() {
    double[][] forks = {{1, 1, 1}, {0.01, 0.01, 0.01}, {0.1, 0.1, 0.1}, {1, 1, 1}, {1, 0.1, 1}, {}};
    int[] taken = new int[forks.length];
    Machine machine =
        (variant, threads, random) -> {
          int row = 3 * (threads - 1) + variant;
          return taken[row] < forks[row].length ? forks[row][taken[row]++] : 1;
        };
    assertThat(run(SimulatedRun.agenda(3, List.of(1, 2), "run"), machine, 1).sit(null, 6).forks())
        .containsOnly(6);
  }

  @Test
  void droppedVariantsComeBackOnDoubtButStayWithinTheBudget() {
    Machine[] now = {Noise.NOISY.on(SPEEDS)};
    Machine machine = (variant, threads, random) -> now[0].score(variant, threads, random);
    SimulatedRun run = run(NINE, machine, 1).sit(Duration.ofSeconds(260), 100);
    assertThat(run.forks()).contains(3);
    now[0] = (variant, threads, random) -> SPEEDS[variant] / Math.pow(5, variant);
    assertThat(run.finish().spent()).isLessThanOrEqualTo(NINE.usualBudget());
    assertThat(run.sit(Duration.ofMinutes(7), 100).forks()).allMatch(forks -> forks >= 6);
  }

  @Test
  void theLeadersGetTheTimeThatAGateSpendsOnLosers() {
    Machine machine = Noise.NOISY.on(0.2, 1, 0.85, 0.23, 0.17, 0.235, 0.175, 0.23, 0.17);
    Duration budget = Duration.ofMinutes(2);
    int runnerUp = 2;
    int forLeaders = 0;
    int inAGate = 0;
    for (int seed = 0; seed < 5; seed++) {
      Agenda plain = SimulatedRun.agenda(9, List.of(2), "run");
      forLeaders += run(plain, machine, seed).sit(budget, 100).forks().get(runnerUp);
      inAGate += run(gate(9), machine, seed).sit(budget, 100).forks().get(runnerUp);
    }
    assertThat(forLeaders).isGreaterThan(inAGate);
  }

  @Test
  void aRunThatIsResumedAfterEverySetMeasuresTheSame() {
    SimulatedRun resumed = run(NINE, Noise.NOISY.on(SPEEDS), 1);
    for (int sitting = 0; sitting < 25; sitting++) {
      resumed.sit(null, 1);
    }
    assertThat(resumed.forks())
        .contains(3)
        .isEqualTo(run(NINE, Noise.NOISY.on(SPEEDS), 1).finish().forks());
  }
}
