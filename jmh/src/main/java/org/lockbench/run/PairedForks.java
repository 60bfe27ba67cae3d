package org.lockbench.run;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.lockbench.benchmarks.internal.TurnBrief;
import org.lockbench.benchmarks.internal.TurnLink.Order;
import org.lockbench.run.internal.Method;
import org.lockbench.workload.Scenario;
import org.openjdk.jmh.annotations.Mode;

/** Paired measuring: a set of JVMs takes turns, and gives each of its rows one fork. */
final class PairedForks implements Sampler {
  /** Checking gives the JIT work, so short iterations are checked together, at the end. */
  private static final Duration WORTH_A_CHECK = Duration.ofSeconds(1);

  private static final long T0 = System.nanoTime();

  static void trace(String line) {
    if (Boolean.getBoolean("lockbench.x.trace")) {
      System.err.println((System.nanoTime() - T0) / 1_000_000 + " " + line);
    }
  }

  private final Plan plan;
  private final Method method;
  private final Questions questions;
  private final Loners loners;

  PairedForks(Plan plan, Method method, Questions questions, Loners loners) {
    this.plan = plan;
    this.method = method;
    this.questions = questions;
    this.loners = loners;
  }

  /** Takes at most one step of each row. */
  @Override
  public void take(List<Step> steps, Keeper keeper) {
    List<Entrant> all = Entrant.of(plan.series(steps.get(0).series().cell().folder()));
    List<Entrant> due = all.stream().filter(entrant -> !stepsOf(entrant, steps).isEmpty()).toList();
    for (List<Entrant> lineup : Lineups.of(due, questions)) {
      take(lineup, steps, Lineups.heapBytes(all), keeper);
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
    Random random = new Random(plan.settings().seed() * 31 + steps.get(0).series().row() * 1009L + steps.get(0).fork());
    // No variant is always the first to start and to warm up.
    List<Entrant> entrants = new ArrayList<>(lineup);
    Collections.shuffle(entrants, random);
    try (TurnSet set = new TurnSet()) {
      trace("start");
      set.start(entrants, entrant -> brief(entrant, entrants, steps), heapBytes, deadline(entrants));
      trace("built");
      TurnWarmup warmup = new TurnWarmup(set, method.cpus());
      warmup.round();
      if (loners.foundIn(set)) {
        return Map.of();
      }
      warmup.untilCompiled();
      Map<Step, TurnRow> rows = new LinkedHashMap<>();
      List<Bout> bouts = bouts(set, lineup, steps, rows, warmup, random);
      for (int left = plan.settings().measurementIterations() - 1; left >= 0; left--) {
        Bout.iterate(bouts, random);
        if (left > 0 && plan.settings().iteration().compareTo(WORTH_A_CHECK) >= 0) {
          List.of(Order.CHECK, Order.BEGIN, Order.SETTLE).forEach(set::orderAll);
        }
      }
      trace("measured");
      set.orderAll(Order.CHECK);
      trace("checked");
      return set.wasSuspended() || loners.foundIn(set) ? Map.of() : finish(set, steps, rows);
    }
  }

  private TurnBrief brief(Entrant entrant, List<Entrant> entrants, List<Step> steps) {
    Scenario scenario = entrant.widest();
    long largest = entrants.stream().mapToLong(each -> each.widest().sharedBytes()).max().orElse(0);
    List<Series> measured = steps.stream().map(Step::series).toList();
    return new TurnBrief(
        scenario.subject().name(), scenario.values(), entrant.copies(measured, largest), method.placement());
  }

  private Duration deadline(List<Entrant> entrants) {
    int threads = entrants.stream().mapToInt(each -> each.widest().threads()).max().orElse(1);
    return Pace.deadline(plan.settings().iteration(), threads, method.cpus());
  }

  private List<Bout> bouts(
      TurnSet set, List<Entrant> lineup, List<Step> steps, Map<Step, TurnRow> rows, TurnWarmup warmup, Random random) {
    Map<Step, Entrant> entrantOf = new LinkedHashMap<>();
    lineup.forEach(entrant -> stepsOf(entrant, steps).forEach(step -> entrantOf.put(step, entrant)));
    List<Bout> bouts = new ArrayList<>();
    for (List<Step> alike :
        entrantOf.keySet().stream()
            .collect(
                groupingBy(
                    step -> List.of(step.series().threads(), step.series().mode()), LinkedHashMap::new, toList()))
            .values()) {
      Map<Entrant, TurnRow> own = new LinkedHashMap<>();
      for (Step step : alike) {
        rows.put(step, new TurnRow(step.series()));
        own.put(entrantOf.get(step), rows.get(step));
      }
      Series any = alike.get(0).series();
      long slowest = alike.stream().map(Step::series).mapToLong(warmup::nanosPerOperation).max().orElse(1);
      TurnLengths lengths =
          TurnLengths.of(any.threads(), any.mode() == Mode.SampleTime, method.cpus(), plan.settings().iteration(), slowest);
      bouts.add(new Bout(set, own, lengths, random));
    }
    return bouts;
  }

  private Map<Step, ObjectNode> finish(TurnSet set, List<Step> steps, Map<Step, TurnRow> rows) {
    set.orderAll(Order.FINISH);
    Map<Step, ObjectNode> forks = new HashMap<>();
    for (Entrant entrant : set.entrants()) {
      ObjectNode jvm = ForkRows.of(set.forkOf(entrant).awaitExit());
      for (Step step : stepsOf(entrant, steps)) {
        forks.put(step, java.util.Objects.requireNonNull(rows.get(step)).toJson(jvm, plan.settings(), method.cpus()));
      }
    }
    SetMarks.markAsSet(List.copyOf(forks.values()));
    trace("exited");
    return forks;
  }

  private static List<Step> stepsOf(Entrant entrant, List<Step> steps) {
    return steps.stream().filter(step -> entrant.rows().contains(step.series())).toList();
  }
}
