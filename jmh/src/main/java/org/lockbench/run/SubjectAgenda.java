package org.lockbench.run;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.lockbench.benchmarks.internal.Launcher;
import org.lockbench.catalog.internal.Patch;
import org.lockbench.internal.UsageException;
import org.lockbench.results.internal.HostJson;
import org.lockbench.results.internal.RunJson;
import org.lockbench.run.internal.Method;
import org.lockbench.run.internal.Question;
import org.lockbench.run.internal.ShellWord;

/** The agenda of a {@link Plan}. */
final class SubjectAgenda implements Agenda {
  private static final Duration BUDGET_OF_THE_TOUR = Duration.ofSeconds(345);

  /** With the start and the report, that is under five minutes. */
  private static final Duration BUDGET_OF_A_SUBJECT = Duration.ofSeconds(280);

  private final Plan plan;
  private final Method method;
  private final Roster<Series> roster;
  private final Questions questions;

  SubjectAgenda(Plan plan, Method method, List<Question> asked) {
    this.plan = plan;
    this.method = method;
    roster = plan.roster(method.launchers());
    questions = new Questions(plan, roster, asked, method.gated());
  }

  @Override
  public Settings settings() {
    return plan.settings();
  }

  @Override
  public Method method() {
    return method;
  }

  @Override
  public Roster<Series> roster() {
    return roster;
  }

  @Override
  public List<Matchup> matchups(String folder) {
    return questions.of(folder);
  }

  @Override
  public int tableRows(String folder) {
    return questions.tableRows(folder);
  }

  @Override
  public boolean ranks() {
    return plan.command().equals(Run.COMMAND);
  }

  /** The tour also says how much a patch gains, and a verdict alone leaves a large gain vague. */
  @Override
  public boolean wantsNarrowRanges() {
    return plan.isTour();
  }

  /** In the tour, the crowd of a patch that needs none. */
  @Override
  public boolean isAside(Slot row) {
    return plan.isTour()
        && row.threads() > method.cpus()
        && row instanceof Series series
        && Patch.of(series.scenario().subject()).filter(Patch::formsGroups).isEmpty();
  }

  @Override
  public Duration expectedTime(List<Step> steps) {
    return method.paired()
        ? Pace.set(settings(), steps.stream().map(Step::series).toList(), method.cpus())
        : steps.stream()
            .map(step -> Pace.fork(settings(), step.slot().threads(), Pace.cpus()))
            .reduce(Duration.ZERO, Duration::plus);
  }

  @Override
  public Duration usualBudget() {
    return plan.isTour()
        ? BUDGET_OF_THE_TOUR
        : BUDGET_OF_A_SUBJECT.multipliedBy(roster.folders().size());
  }

  @Override
  public Sampler sampler(ForkStore forks, Loners loners, Notices notices) {
    return method.paired()
        ? new PairedForks(plan, roster, method, questions, loners)
        : new PlainForks(settings(), notices);
  }

  @Override
  public void requirePossible() {
    if (method.launchers().size() > 1
        && plan.cells().stream()
            .anyMatch(cell -> cell.scenario().values().containsKey(Launcher.PARAMETER))) {
      throw new UsageException(
          "a subject with a setting called jvm cannot be compared across JVMs");
    }
    if (method.paired()) {
      JmhProperties.requireManyForksPossible();
      roster.folders().forEach(name -> Lineups.requireRoom(Entrant.of(roster.in(name)), questions));
    }
  }

  @Override
  public List<String> cautions() {
    return PluginNotices.of(plan.cells().stream().map(Cell::scenario).toList());
  }

  @Override
  public RunJson.Planned stored() {
    return plan.stored();
  }

  @Override
  public HostJson host() {
    List<Launcher> launchers = method.launchers();
    return HostFacts.gather(
        launchers, launchers.stream().map(each -> ForkFlags.of(each).common()).toList());
  }

  @Override
  public RunJson.Origin origin(HostJson host) {
    List<String> jvms =
        method.launchers().equals(List.of(Launcher.THIS_JVM))
            ? List.of()
            : method.launchers().stream().map(Launcher::identity).toList();
    return new RunJson.Origin(
        CodeFingerprint.of(plan.plugins()), plan.pluginNames(), jvms, host, Map.of());
  }

  @Override
  public String code() {
    return "benchmarks.jar or a plug-in";
  }

  @Override
  public String resumeCommand(Path folder) {
    List<Launcher> launchers = method.launchers();
    boolean flagged = launchers.stream().anyMatch(each -> !each.flags().isEmpty());
    return (plan.isTour() ? "" : plan.command() + " ")
        + ("--resume " + folder)
        + plan.plugins().stream().map(jar -> " --plugin " + jar).collect(joining())
        + launchers.stream()
            .filter(each -> each.chosenJava() != null)
            .map(each -> " --java " + ShellWord.of(each.java()))
            .distinct()
            .collect(joining())
        + launchers.stream()
            .filter(unused -> flagged)
            .map(each -> " --jvm-args=" + ShellWord.of(ShellWord.line(each.flags())))
            .distinct()
            .collect(joining());
  }
}
