package org.lockbench.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lockbench.pin.PinSubject.PIN;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lockbench.benchmarks.Forks;
import org.lockbench.benchmarks.internal.CpuPlacement;
import org.lockbench.benchmarks.internal.Launcher;
import org.lockbench.catalog.Catalog;
import org.lockbench.compare.Comparer;
import org.lockbench.compare.Estimate;
import org.lockbench.compare.Row;
import org.lockbench.compare.Verdict;
import org.lockbench.compare.internal.Ranking;
import org.lockbench.compare.internal.Ranking.Standing;
import org.lockbench.results.ResultSet;
import org.lockbench.results.internal.Json;
import org.lockbench.run.internal.Method;

/** The schedule and the files of a paired run, on made-up forks of a machine that drifts. */
class SetsTest {
  private static final Duration SET = Duration.ofSeconds(10);
  private static final List<Cell> CELLS =
      new Sweep(List.of(PIN), List.of("spinlock", "cas-backoff", "fetch-add"), List.of(1), Map.of())
          .cells(Catalog.load());

  @TempDir Path root;
  private final Random random = new Random(1);

  /** By default {@code cas-backoff} is a clear win, and {@code fetch-add} is lost in its noise. */
  private Map<String, Double> speeds =
      Map.of("spinlock", 1.0, "cas-backoff", 3.0, "fetch-add", 1.0);

  private Map<String, Double> noises =
      Map.of("spinlock", 0.005, "cas-backoff", 0.005, "fetch-add", 0.2);
  private Duration spent = Duration.ZERO;

  /** Runs or resumes, and returns the number of sets that it took. */
  private int run(int forks, Duration budget) {
    Plan plan = new Plan("run", CELLS, Settings.DEFAULT.withForks(forks));
    Method method =
        new Method(
            true, budget != null, budget, CpuPlacement.NONE, 1, "", List.of(Launcher.THIS_JVM));
    Agenda agenda = new SubjectAgenda(plan, method, List.of());
    RunFolder folder = new RunFolder(root);
    ResultFiles results =
        new ResultFiles(
            agenda.roster(),
            folder,
            new ForkStore(agenda.roster(), folder),
            name -> new SetMarks.Rule(agenda.tableRows(name), budget != null));
    Loners loners = new Loners(results.forks(), new Notices(new PrintWriter(Writer.nullWriter())));
    Sets sets =
        new Sets(
            new OpenRows(agenda, results, loners), new Budget(agenda.usualBudget(), method, spent));
    int taken = 0;
    for (List<Step> steps = sets.next(); !steps.isEmpty(); steps = sets.next()) {
      double drift = Math.exp(0.3 * random.nextGaussian());
      List<ObjectNode> set = steps.stream().map(step -> fork(step.series(), drift)).toList();
      SetMarks.markAsSet(set);
      for (int i = 0; i < steps.size(); i++) {
        results.forks().save(steps.get(i), set.get(i));
      }
      sets.taken(steps, SET);
      spent = spent.plus(SET);
      taken++;
    }
    results.write("pin");
    return taken;
  }

  private ObjectNode fork(Series series, double drift) {
    String variant = series.scenario().variant();
    double score =
        drift * speeds.get(variant) * Math.exp(noises.get(variant) * random.nextGaussian());
    ObjectNode row = Json.MAPPER.createObjectNode();
    row.put("benchmark", Forks.benchmark(PIN)).put("mode", "thrpt").put("threads", 1);
    series.params().forEach(row.putObject("params")::put);
    row.set("primaryMetric", ForkRows.metric(List.of(score, score), "ops/us"));
    row.putObject("secondaryMetrics")
        .set("fairness", ForkRows.metric(List.of(1.0, 1.0), "min/max"));
    return row;
  }

  private Path file(String variant) {
    return root.resolve("pin").resolve(variant + ".json");
  }

  private Row against(String baseline, String candidate) {
    return Comparer.DEFAULT
        .compare(ResultSet.read(file(baseline)), List.of(ResultSet.read(file(candidate))))
        .rows()
        .get(0);
  }

  private List<Double> forks(String variant) {
    return ResultSet.read(file(variant)).rows().get(0).primary().forks();
  }

  @Test
  void aDecidedRowStopsAndTheBudgetGoesToTheOpenOne() {
    assertThat(run(6, Duration.ofSeconds(205))).isEqualTo(20);

    assertThat(against("spinlock", "cas-backoff").verdict()).isEqualTo(Verdict.BETTER);
    assertThat(against("spinlock", "cas-backoff").estimate().basis())
        .isEqualTo(Estimate.Basis.PAIRED);
    assertThat(against("spinlock", "fetch-add").verdict()).isEqualTo(Verdict.UNDECIDED);
    assertThat(forks("cas-backoff")).hasSize(6);
    assertThat(forks("fetch-add")).hasSize(20);
  }

  @Test
  void aRunWhoseRowsAreAllDecidedLeavesItsBudget() {
    noises = Map.of("spinlock", 0.005, "cas-backoff", 0.005, "fetch-add", 0.005);
    assertThat(run(6, Duration.ofHours(1))).isEqualTo(6);
    assertThat(against("spinlock", "fetch-add").verdict()).isEqualTo(Verdict.SAME);
  }

  @Test
  void twoWinnersGoOnUntilTheRankingCanTellThemApart() {
    speeds = Map.of("spinlock", 1.0, "cas-backoff", 3.0, "fetch-add", 3.0);
    noises = Map.of("spinlock", 0.005, "cas-backoff", 0.05, "fetch-add", 0.05);
    run(6, Duration.ofHours(1));

    assertThat(forks("spinlock")).hasSize(6);
    assertThat(forks("fetch-add")).hasSizeGreaterThan(6).hasSameSizeAs(forks("cas-backoff"));
    assertThat(Ranking.of(ResultSet.read(root)).get(0).entries())
        .map(Ranking.Entry::standing)
        .containsExactly(Standing.LEADER, Standing.TIED, Standing.BEHIND);
  }

  @Test
  void aRowThatScoredZeroDoesNotBurnTheBudget() {
    speeds = Map.of("spinlock", 1.0, "cas-backoff", 3.0, "fetch-add", 0.0);
    assertThat(run(6, Duration.ofHours(1))).isEqualTo(6);
    assertThat(against("spinlock", "fetch-add").verdict()).isEqualTo(Verdict.WORSE);
  }

  @Test
  void aBudgetTooSmallForAnythingStillGivesEveryRowAFork() {
    assertThat(run(6, Duration.ofSeconds(1))).isEqualTo(1);
  }

  @Test
  void forksMeansExactlyThatManyAndATopUpKeepsThem() throws IOException {
    assertThat(run(8, null)).isEqualTo(8);
    List<Double> first = forks("cas-backoff");
    assertThat(run(8, null)).isZero();
    deleteForkFiles();

    assertThat(run(11, null)).isEqualTo(3);
    assertThat(forks("cas-backoff")).hasSize(11).startsWith(first.toArray(Double[]::new));
    assertThat(against("spinlock", "cas-backoff").pairs()).hasSize(11);
  }

  @Test
  void aLargerBudgetCountsWhatIsSpentAlready() {
    run(6, Duration.ofSeconds(85));
    assertThat(run(6, Duration.ofSeconds(125))).isEqualTo(4);
    assertThat(against("spinlock", "fetch-add").pairs()).hasSize(12);
  }

  @Test
  void cutResultFilesAreRebuiltFromTheForks() throws IOException {
    run(3, null);
    List<Path> files =
        Stream.of("json", "csv", "txt").map(kind -> root.resolve("pin/spinlock." + kind)).toList();
    List<String> whole = new ArrayList<>();
    for (Path file : files) {
      whole.add(Files.readString(file));
      Files.writeString(file, whole.get(whole.size() - 1).substring(0, 20));
    }

    assertThat(run(3, null)).isZero();
    for (int i = 0; i < files.size(); i++) {
      assertThat(files.get(i)).hasContent(whole.get(i));
    }
  }

  @Test
  void aSetThatWasOnlyPartlySavedIsTakenAgain() throws IOException {
    run(3, null);
    for (Cell cell : CELLS) {
      Files.delete(file(cell.file()));
    }
    Files.writeString(root.resolve(".forks/row2-fork2.json"), "{\"primaryMe");

    assertThat(run(3, null)).isEqualTo(1);
    assertThat(forks("spinlock")).hasSize(3);
    assertThat(against("spinlock", "cas-backoff").pairs()).hasSize(3);
  }

  @Test
  void theTextFilesOfTwoVariantsDifferOnlyInTheirFigures() throws IOException {
    run(2, null);
    List<String> slow = Files.readAllLines(root.resolve("pin/spinlock.txt"));
    List<String> fast = Files.readAllLines(root.resolve("pin/cas-backoff.txt"));

    assertThat(slow.get(0)).matches("threads=1 score: [\\d.]+ ops/us").isNotEqualTo(fast.get(0));
    assertThat(slow.get(1)).isEqualTo("threads=1 fairness: 1.000 min/max").isEqualTo(fast.get(1));
  }

  private void deleteForkFiles() throws IOException {
    try (Stream<Path> files = Files.list(root.resolve(".forks"))) {
      for (Path file : files.toList()) {
        Files.delete(file);
      }
    }
  }
}
