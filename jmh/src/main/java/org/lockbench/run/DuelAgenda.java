package org.lockbench.run;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.lockbench.benchmarks.internal.Launcher;
import org.lockbench.duel.internal.Side;
import org.lockbench.results.internal.HostJson;
import org.lockbench.results.internal.RunJson;
import org.lockbench.run.internal.DuelOrder;
import org.lockbench.run.internal.Method;
import org.lockbench.run.internal.ShellWord;
import org.lockbench.run.internal.Terms;

/** The agenda of a duel. All its comparisons share one chance of a false verdict. */
final class DuelAgenda implements Agenda {
  /** With the start and the report, that is a minute. */
  private static final Duration BUDGET_OF_A_COMPARISON = Duration.ofSeconds(50);

  /** A benchmark with a long warm-up gets time for this many sets instead. */
  private static final int SETS_IN_A_BUDGET = 10;

  private final DuelOrder order;
  private final Terms terms;
  private final Roster<DuelSlot> roster;
  private final DuelForks forks;

  DuelAgenda(DuelOrder order, Terms terms, RunFolder folder, Notices notices) {
    this.order = order;
    this.terms = terms;
    roster = new Roster<>(DuelSlot.of(order.draw()));
    forks = new DuelForks(order, terms, folder, notices);
  }

  @Override
  public Settings settings() {
    return terms.settings();
  }

  @Override
  public Method method() {
    return terms.method();
  }

  @Override
  public Roster<DuelSlot> roster() {
    return roster;
  }

  @Override
  public List<Matchup> matchups(String folder) {
    List<Matchup> matchups = new ArrayList<>();
    Map<Integer, DuelSlot> baselines = new HashMap<>();
    for (DuelSlot row : roster.in(folder)) {
      DuelSlot baseline = baselines.putIfAbsent(row.contest(), row);
      if (baseline != null) {
        matchups.add(new Matchup(baseline, row));
      }
    }
    return matchups;
  }

  @Override
  public int tableRows(String folder) {
    return order.draw().comparisons();
  }

  /** A gate asks only about the baseline. */
  @Override
  public boolean ranks() {
    return !method().gated();
  }

  @Override
  public boolean hasFailed(Slot row) {
    return forks.hasFailed(row);
  }

  /** Enough to show that it exists and runs. */
  @Override
  public int forksOfALoneRow() {
    return 1;
  }

  @Override
  public Duration expectedTime(List<Step> steps) {
    return steps.stream()
        .map(step -> forks.expectedTime((DuelSlot) step.slot()))
        .reduce(Duration.ZERO, Duration::plus);
  }

  @Override
  public Duration usualBudget() {
    Duration set =
        roster.rows().stream().map(forks::expectedTime).reduce(Duration.ZERO, Duration::plus);
    return Collections.max(
        List.of(
            BUDGET_OF_A_COMPARISON.multipliedBy(order.draw().comparisons()),
            set.multipliedBy(SETS_IN_A_BUDGET)));
  }

  @Override
  public Sampler sampler(ForkStore kept, Loners loners, Notices notices) {
    roster.rows().forEach(row -> kept.first(row).ifPresent(fork -> forks.settle(row, fork)));
    return forks;
  }

  @Override
  public List<String> cautions() {
    return Stream.concat(order.warnings().stream(), order.draw().warnings().stream())
        .map(line -> "warning: " + line)
        .toList();
  }

  @Override
  public RunJson.Planned stored() {
    return settings()
        .planning(
            DuelOrder.COMMAND,
            roster.folders().stream().map(this::subject).toList(),
            roster.rows().stream().map(DuelAgenda::cell).toList());
  }

  private RunJson.Subject subject(String folder) {
    List<DuelSlot> rows = roster.in(folder);
    List<Side> sides = order.draw().sides();
    List<String> variants =
        sides.size() > 1
            ? sides.stream().map(Side::name).toList()
            : rows.stream().map(row -> row.contender().variant()).distinct().toList();
    String benchmarkClass = rows.get(0).contender().setting().benchmarkClass();
    return new RunJson.Subject(
        folder, benchmarkClass, variants.get(0), variants, "", Map.of(), "", "");
  }

  private static RunJson.Cell cell(DuelSlot row) {
    Map<String, String> params = row.params();
    // No parameter can have these names.
    params.put("@benchmark", row.benchmark());
    params.put("@mode", row.mode().shortLabel());
    return new RunJson.Cell(
        row.folder(), row.file(), row.folder(), row.threads(), params, Map.of(), null);
  }

  @Override
  public HostJson host() {
    List<Launcher> launchers = method().launchers();
    return HostFacts.gather(launchers, launchers.stream().map(Launcher::flags).toList());
  }

  @Override
  public RunJson.Origin origin(HostJson host) {
    return new RunJson.Origin(
        fingerprint(),
        List.of(),
        method().launchers().stream().map(Launcher::identity).toList(),
        host,
        Map.of());
  }

  String fingerprint() {
    return order.draw().sides().stream()
        .map(Side::jar)
        .distinct()
        .map(jar -> CodeFingerprint.ofClassPath(jar.classPath()))
        .collect(joining("-", CodeFingerprint.of(List.of()) + "-", ""));
  }

  @Override
  public String code() {
    return "a jar";
  }

  @Override
  public String resumeCommand(Path folder) {
    return order.commandAgain() + " --resume " + ShellWord.of(folder.toString());
  }
}
