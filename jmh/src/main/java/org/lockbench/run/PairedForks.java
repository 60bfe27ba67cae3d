package org.lockbench.run;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.lockbench.benchmarks.internal.TurnBrief;
import org.lockbench.benchmarks.internal.TurnLink.Order;
import org.lockbench.run.internal.Method;
import org.lockbench.workload.Scenario;
import org.openjdk.jmh.annotations.Mode;

/** Paired measuring: a set of JVMs takes turns, and gives each of its rows one fork. */
final class PairedForks implements Sampler {
  /** One step as a JVM of the present set takes it. */
  private record Part(Step step, TurnFork fork, TurnRow row) {
    int threads() {
      return step.series().threads();
    }
  }

  private final Plan plan;
  private final Roster<Series> roster;
  private final Method method;
  private final Questions questions;
  private final Loners loners;
  private final ClassArchive archive = new ClassArchive();

  PairedForks(Plan plan, Roster<Series> roster, Method method, Questions questions, Loners loners) {
    this.plan = plan;
    this.roster = roster;
    this.method = method;
    this.questions = questions;
    this.loners = loners;
  }

  /** Takes at most one step of each row. */
  @Override
  public void take(List<Step> steps, Keeper keeper) {
    List<Entrant> all = Entrant.of(roster.in(steps.get(0).slot().folder()));
    List<Entrant> due =
        all.stream().filter(entrant -> steps.stream().anyMatch(entrant::serves)).toList();
    long heapBytes = Lineups.heapBytes(all);
    // An archive fits one JDK with one set of flags.
    if (method.launchers().size() == 1
        && plan.settings().forks() * plan.folders().size() >= ClassArchive.SETS_TO_PAY_OFF) {
      archive.makeOnce(flags -> rehearse(due.get(0), heapBytes, flags));
    }
    for (List<Entrant> lineup : Lineups.of(all, due, questions)) {
      take(lineup, steps, heapBytes, keeper);
    }
  }

  private void take(List<Entrant> lineup, List<Step> steps, long heapBytes, Keeper keeper) {
    for (List<Entrant> entrants : loners.part(lineup)) {
      keeper.starting();
      Map<Step, ObjectNode> forks = measure(entrants, steps, heapBytes);
      if (forks.isEmpty()) {
        take(entrants, steps, heapBytes, keeper);
      } else {
        keeper.keep(forks);
      }
    }
  }

  /** Gives nothing if the run was suspended, or a JVM turns out to work in the others' turns. */
  private Map<Step, ObjectNode> measure(List<Entrant> lineup, List<Step> steps, long heapBytes) {
    Random random = steps.get(0).random(plan.settings());
    // No variant is always the first to start and to warm up.
    List<Entrant> entrants = new ArrayList<>(lineup);
    Collections.shuffle(entrants, random);
    try (TurnSet set = new TurnSet()) {
      start(set, entrants, heapBytes, archive.flags());
      List<Part> parts = new ArrayList<>();
      for (Entrant entrant : entrants) {
        steps.stream()
            .filter(entrant::serves)
            .forEach(
                step -> parts.add(new Part(step, set.forkOf(entrant), new TurnRow(step.series()))));
      }
      // The fewest threads first: code that has met more contention is compiled differently.
      for (int threads : parts.stream().map(Part::threads).distinct().sorted().toList()) {
        measure(parts.stream().filter(part -> part.threads() == threads).toList(), set, random);
        if (set.wasSuspended() || loners.foundIn(set)) {
          return Map.of();
        }
      }
      Map<Step, ObjectNode> forks = finish(set, parts);
      return set.wasSuspended() ? Map.of() : forks;
    }
  }

  private void start(TurnSet set, List<Entrant> entrants, long heapBytes, List<String> moreFlags) {
    int threads = entrants.stream().mapToInt(each -> each.widest().threads()).max().orElse(1);
    set.start(
        entrants,
        entrant ->
            Stream.concat(
                    moreFlags.stream(),
                    Stream.of(
                        ForkFlags.of(entrant.launcher()).prepend(entrant.widest(), heapBytes)))
                .toList(),
        Pace.deadline(plan.settings().iteration(), threads, method.cpus()));
  }

  /** Takes parts that have the same number of threads. */
  private void measure(List<Part> parts, TurnSet set, Random random) {
    Map<TurnFork, Scenario> scenarios = new LinkedHashMap<>();
    parts.forEach(part -> scenarios.put(part.fork(), part.step().series().scenario()));
    int copies =
        scenarios.values().stream()
            .mapToInt(each -> Entrant.copies(each, method.cpus()))
            .min()
            .orElse(1);
    long bytes = scenarios.values().stream().mapToLong(Scenario::sharedBytes).max().orElse(0);
    Field field = new Field(List.copyOf(scenarios.keySet()));
    field.orderAll(
        Order.BUILD, fork -> brief(Objects.requireNonNull(scenarios.get(fork)), copies)::write);
    // Those with no part in this bout may still be compiling their last check.
    set.all().without(field).orderAll(Order.SETTLE);
    for (Mode mode : List.of(Mode.Throughput, Mode.SampleTime)) {
      Map<TurnFork, TurnRow> rows = new LinkedHashMap<>();
      parts.stream()
          .filter(part -> part.step().series().mode() == mode)
          .forEach(part -> rows.put(part.fork(), part.row()));
      if (!rows.isEmpty()) {
        Load load =
            new Load(parts.get(0).threads(), method.cpus(), mode == Mode.SampleTime, bytes, copies);
        new Bout(rows, load, random)
            .measure(plan.settings().measurementIterations(), plan.iteration(load.threads()));
      }
    }
    field.orderAll(Order.CHECK);
  }

  private TurnBrief brief(Scenario scenario, int copies) {
    return new TurnBrief(
        scenario.subject().name(),
        scenario.values(),
        scenario.threads(),
        copies,
        method.placement());
  }

  private Map<Step, ObjectNode> finish(TurnSet set, List<Part> parts) {
    set.all().orderAll(Order.FINISH);
    Map<Step, ObjectNode> forks = new HashMap<>();
    for (Part part : parts) {
      ObjectNode jvm = ForkRows.of(part.fork().awaitExit());
      forks.put(part.step(), part.row().toJson(jvm, plan.iteration(part.threads()), method.cpus()));
    }
    SetMarks.markAsSet(List.copyOf(forks.values()));
    return forks;
  }

  /** Starts and builds one JVM, which then writes down the classes that it loaded. */
  private void rehearse(Entrant entrant, long heapBytes, List<String> flags) {
    try (TurnSet set = new TurnSet()) {
      start(set, List.of(entrant), heapBytes, flags);
      set.all().orderAll(Order.BUILD, fork -> brief(entrant.rows().get(0).scenario(), 1)::write);
      List.of(Order.SETTLE, Order.CHECK, Order.FINISH).forEach(set.all()::orderAll);
      var unused = set.forkOf(entrant).awaitExit();
    }
  }
}
