package org.lockbench.run;

import static java.util.stream.Collectors.joining;
import static org.lockbench.spinlock.SpinlockSubject.SPINLOCK;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.lockbench.benchmarks.Forks;
import org.lockbench.benchmarks.internal.CpuPlacement;
import org.lockbench.benchmarks.internal.Launcher;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Variant;
import org.lockbench.results.ResultSet;
import org.lockbench.results.internal.Json;
import org.lockbench.run.internal.Method;

/**
 * The real schedule of {@code run} on two CPUs, fed with made-up forks that stay in memory. A set
 * takes as long as the run expects it to, and the machine's speed drifts from set to set.
 */
final class SimulatedRun {
  private static final Catalog CATALOG = Catalog.load();

  /** The baseline first. */
  static final List<String> VARIANTS =
      CATALOG.variants(SPINLOCK).stream()
          .map(Variant::name)
          .sorted(Comparator.comparing(name -> !name.equals(SPINLOCK.before())))
          .toList();

  /** Draws one fork's score. Variants are numbered as in {@link #VARIANTS}. */
  interface Machine {
    double score(int variant, int threads, RandomGenerator random);
  }

  private final Agenda agenda;
  private final ResultFiles results;
  private final Machine machine;
  private final RandomGenerator random;
  private Duration spent = Duration.ZERO;

  static Agenda agenda(int variants, List<Integer> threads, String commandLine) {
    List<Cell> cells =
        new Sweep(List.of(SPINLOCK), VARIANTS.subList(0, variants), threads, Map.of())
            .cells(CATALOG);
    Settings settings = new Settings(Method.FEWEST_PAIRS, Duration.ofMillis(100), false, false, 1);
    return new SubjectAgenda(
        new Plan(Run.COMMAND, cells, settings),
        new Method(true, true, null, CpuPlacement.NONE, 2, commandLine, List.of(Launcher.THIS_JVM)),
        List.of());
  }

  SimulatedRun(Agenda agenda, Path emptyFolder, Machine machine, long seed) {
    this.agenda = agenda;
    this.machine = machine;
    random = new SplittableRandom(seed);
    RunFolder folder = new RunFolder(emptyFolder);
    results =
        new ResultFiles(
            agenda.roster(),
            folder,
            new ForkStore(agenda.roster(), folder),
            name -> new SetMarks.Rule(agenda.tableRows(name), true));
  }

  /** Starts or resumes, with the default budget if it is null, for at most so many sets. */
  SimulatedRun sit(@Nullable Duration budget, int mostSets) {
    Loners loners = new Loners(results.forks(), new Notices(new PrintWriter(Writer.nullWriter())));
    Sets sets =
        new Sets(
            new OpenRows(agenda, results, loners),
            new Budget(agenda.usualBudget(), agenda.method().stopping(true, budget), spent));
    for (int taken = 0; taken < mostSets && !sets.next().isEmpty(); taken++) {
      List<Step> steps = sets.next();
      double drift = Math.exp(0.3 * random.nextGaussian());
      List<ObjectNode> set = steps.stream().map(step -> fork(step.series(), drift)).toList();
      SetMarks.markAsSet(set);
      for (int i = 0; i < steps.size(); i++) {
        results.forks().remember(steps.get(i), set.get(i));
      }
      sets.taken(steps, agenda.expectedTime(steps));
      spent = spent.plus(agenda.expectedTime(steps));
    }
    return this;
  }

  SimulatedRun finish() {
    return sit(null, Integer.MAX_VALUE);
  }

  private ObjectNode fork(Series series, double drift) {
    int variant = VARIANTS.indexOf(series.scenario().variant());
    double score = drift * machine.score(variant, series.threads(), random);
    ObjectNode row = Json.MAPPER.createObjectNode();
    row.put("benchmark", Forks.benchmark(SPINLOCK)).put("mode", "thrpt");
    row.put("threads", series.threads());
    series.params().forEach(row.putObject("params")::put);
    row.set("primaryMetric", ForkRows.metric(List.of(score), "ops/us"));
    return row;
  }

  Duration spent() {
    return spent;
  }

  /** Of each row, by threads and then by variant. */
  List<Integer> forks() {
    return agenda.roster().rows().stream().map(results.forks()::count).toList();
  }

  ResultSet results() {
    SetMarks.Rule rule = results.ruleOfFolder().apply(SPINLOCK.name());
    return ResultSet.ofJson(
        "run",
        agenda.roster().rows().stream()
            .map(row -> results.forks().merged(row, rule).orElseThrow().toString())
            .collect(joining(",", "[", "]")));
  }
}
