package org.lockbench.duel.internal;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiFunction;
import org.lockbench.duel.internal.Objections.Objection;

/** One fork of each rival, all alive together and taking turns, or else one after another. */
final class ForkSet implements AutoCloseable {
  /** Two ticks of a process's CPU clock. */
  private static final Duration IDLE = Duration.ofMillis(20);

  private static final Duration BENEFIT_OF_THE_DOUBT = Duration.ofSeconds(1);
  private static final int MOST_WAITS_FOR_THE_JIT = 50;
  private static final int WATCHED_TURNS = 3;

  private final Pacing pacing;
  private final Effort effort;
  private final Workspace workspace;
  private final Supervisor supervisor;
  private final Random random;
  private final List<GuestFork> forks = new ArrayList<>();
  private final Map<Contender, ObjectNode> rows = new HashMap<>();

  ForkSet(Pacing pacing, Effort effort, Workspace workspace, Supervisor supervisor, Random random) {
    this.pacing = pacing;
    this.effort = effort;
    this.workspace = workspace;
    this.supervisor = supervisor;
    this.random = random;
  }

  /** Starts and warms up the forks, and takes as many turns as it needs to judge their length. */
  void begin(List<Contender> rivals) {
    List<Contender> order = new ArrayList<>(rivals);
    Collections.shuffle(order, random);
    if (!pacing.takesTurns()) {
      order.forEach(this::runWhole);
      return;
    }
    order.forEach(this::start);
    forks.forEach(GuestFork::awaitStart);
    warmUp(rivals.get(0).setting().threads());
    rounds(Script.FEWEST_LEAD_TURNS);
    // On a busy machine, a few turns in a row may all have waited for a CPU.
    long deadline = System.nanoTime() + BENEFIT_OF_THE_DOUBT.toNanos();
    while (leadTurnsLeft() > 0
        && System.nanoTime() - deadline < 0
        && objection(Objections::toTheTurnsLength).isPresent()) {
      rounds(1);
    }
  }

  private int leadTurnsLeft() {
    Showing any = forks.get(0).showing();
    return any.script().lead() - any.measurement().size();
  }

  private GuestFork start(Contender contender) {
    GuestFork fork =
        new GuestFork(contender, Script.of(contender, pacing, effort), workspace, supervisor);
    forks.add(fork);
    return fork;
  }

  private void runWhole(Contender contender) {
    GuestFork fork = start(contender);
    fork.awaitStart();
    for (int left = fork.script().warmup().count() + fork.script().counted(); left > 0; left--) {
      fork.iterate();
    }
    finish(fork);
  }

  /**
   * Side by side, as far as the CPUs go round. Fixtures call for a fair score to check the turns
   * by.
   */
  private void warmUp(int threads) {
    boolean fixtures = forks.stream().anyMatch(fork -> fork.showing().fixtures());
    int together = fixtures ? 1 : Math.max(1, effort.cpus() / threads);
    while (forks.stream().anyMatch(GuestFork::isWarmingUp)) {
      List<GuestFork> cold = forks.stream().filter(GuestFork::isWarmingUp).toList();
      for (int first = 0; first < cold.size(); first += together) {
        List<GuestFork> wave = cold.subList(first, Math.min(cold.size(), first + together));
        wave.forEach(GuestFork::beginIteration);
        wave.forEach(GuestFork::awaitIteration);
      }
    }
  }

  /** Takes the turns that {@link #begin} left, but for the last. */
  void measure() {
    if (pacing.takesTurns()) {
      awaitTheJits();
      rounds(leadTurnsLeft());
      awaitTheJits();
      countedRounds(forks.get(0).script().counted());
    }
  }

  private void countedRounds(int count) {
    if (forks.stream().allMatch(fork -> fork.showing().contender().setting().threads() == 1)) {
      SharedCpu.after(() -> rounds(WATCHED_TURNS), forks);
      rounds(count - WATCHED_TURNS);
    } else {
      rounds(count);
    }
  }

  private void rounds(int count) {
    List<GuestFork> order = new ArrayList<>(forks);
    for (int round = 0; round < count; round++) {
      Collections.shuffle(order, random);
      order.forEach(GuestFork::iterate);
    }
  }

  /** Nothing shows a compilation in progress but its CPU time. */
  private void awaitTheJits() {
    List<Duration> before = List.of();
    for (int waits = 0; waits < MOST_WAITS_FOR_THE_JIT; waits++) {
      List<Duration> now = forks.stream().map(GuestFork::cpuTime).toList();
      if (now.equals(before)) {
        return;
      }
      before = now;
      LockSupport.parkNanos(IDLE.toNanos());
    }
  }

  /** Of one kind, the objection that asks for the most. */
  Optional<Objection> objection(BiFunction<Showing, Pacing, Optional<Objection>> kind) {
    return forks.stream()
        .flatMap(fork -> kind.apply(fork.showing(), pacing).stream())
        .max(
            Comparator.comparing((Objection each) -> !each.remedy().takesTurns())
                .thenComparingLong(each -> each.remedy().turnMillis())
                .thenComparingInt(each -> each.remedy().warmupFactor()));
  }

  /** Lets each fork tear its trial down and exit. */
  Map<Contender, ObjectNode> finish() {
    if (pacing.takesTurns()) {
      for (GuestFork fork : forks) {
        fork.iterate();
        finish(fork);
      }
    }
    return rows;
  }

  private void finish(GuestFork fork) {
    rows.put(
        fork.showing().contender(), GuestRows.of(fork.finish(), fork.showing(), pacing, effort));
    fork.close();
  }

  @Override
  public void close() {
    forks.forEach(GuestFork::close);
  }
}
