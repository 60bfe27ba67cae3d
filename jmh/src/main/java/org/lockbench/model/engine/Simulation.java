package org.lockbench.model.engine;

import static org.lockbench.model.engine.Prices.MICRO;

import java.util.Random;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.lockbench.backend.Waiter;
import org.lockbench.internal.Throwables;
import org.lockbench.model.Machine;

/** Runs the backends, and spends simulated time on each thing that they do at the seams. */
final class Simulation {
  /** A waiting spinner catches up this often, so that it starts a sleep at about the right time. */
  private static final int PATIENCE_IN_PAUSES = 32;

  /** Work varies by this share either way. Exact times would lock the backends into step. */
  private static final double JITTER = 0.25;

  private final Prices prices;
  private final Task[] tasks;
  private final Scheduler scheduler;
  private final Caches caches;
  private final Coroutines coroutines;
  private final Turns turns;
  private final LineTraffic traffic;

  /** Its algorithm is part of Java's specification (E3). */
  private final Random random;

  private boolean replayedRead;
  private int unfinished;
  private @Nullable Throwable failure;

  Simulation(Machine machine, Task[] tasks, int words, Random random) {
    this.tasks = tasks;
    this.random = random;
    prices = Prices.of(machine.nanos());
    scheduler = new Scheduler(machine, prices, tasks);
    caches = new Caches(machine, prices, tasks.length, words);
    coroutines = Coroutines.create(this, tasks.length);
    turns = new Turns(tasks, scheduler, coroutines);
    traffic = new LineTraffic(prices, caches, scheduler, turns, random);
  }

  /** Has each backend repeat the operation, which is given its slot, until that returns false. */
  void run(IntPredicate operation) {
    unfinished = tasks.length;
    scheduler.start(random);
    coroutines.run(turns.pickNext(), slot -> live(tasks[slot], operation));
    if (failure != null) {
      throw failure(failure);
    }
  }

  /** The message of an exception speaks for itself. That of an error needs its class. */
  static IllegalStateException failure(Throwable thrown) {
    boolean speaks = thrown instanceof RuntimeException && thrown.getMessage() != null;
    return new IllegalStateException(
        speaks ? thrown.getMessage() : Throwables.describe(thrown), thrown);
  }

  private int live(Task task, IntPredicate operation) {
    try {
      while (operation.test(task.slot)) {
        turns.operationFinished();
        scheduler.compute(task, prices.access());
        // An operation may touch nothing that makes it take turns.
        turns.awaitIfFarAhead(task);
      }
      scheduler.leaveCpu(task);
      return --unfinished == 0 ? Coroutines.NOBODY : turns.pickNext();
    } catch (Throwable e) {
      fail(e);
      return Coroutines.NOBODY;
    }
  }

  /** Only the first failure counts. The rest are backends being unwound. */
  synchronized void fail(Throwable cause) {
    failure = failure == null ? cause : failure;
  }

  /** The time up to which every backend has run. */
  long now() {
    return Math.min(turns.current().clock, scheduler.earliest());
  }

  /** A measure of the real time spent, which is the same on every machine. */
  long steps() {
    return turns.steps();
  }

  Caches caches() {
    return caches;
  }

  void work(int units) {
    Task task = turns.current();
    stopSpinning(task);
    double factor = 1 + JITTER * (2 * random.nextDouble() - 1);
    scheduler.compute(task, task.overlap.remainderOf((long) (factor * units * prices.workUnit())));
    task.lastAtomicWord = Task.NO_WORD;
  }

  void access(int word, Access access) {
    Task task = turns.current();
    turns.step(1);
    if (task.clock < task.spin.replayUntil) {
      if (access == Access.READ && task.spin.replays(word)) {
        scheduler.compute(task, prices.access());
        replayedRead = true;
        return;
      }
      stopSpinning(task);
    }
    traffic.access(task, word, access);
  }

  int loaded(int value) {
    if (replayedRead) {
      replayedRead = false;
      return turns.current().spin.remembered();
    }
    turns.current().spin.found(value);
    return value;
  }

  /** {@link Waiter#pause}; see {@link SpinLoop}. */
  void pause() {
    Task task = turns.current();
    turns.step(1);
    task.overlap.waits();
    scheduler.compute(task, prices.pause());
    if (task.clock < task.spin.replayUntil) {
      return;
    }
    Line line = task.spin.unchangedLine();
    if (line == null || task.clock >= task.sliceEnd) {
      turns.awaitIfFarAhead(task);
      task.spin.beginTurn();
      return;
    }
    task.spin.replayUntil = task.clock + PATIENCE_IN_PAUSES * prices.pause();
    line.spinners.add(task);
    scheduler.dueBy(task, task.spin.replayUntil);
    turns.suspend(task);
    line.spinners.remove(task);
    if (task.clock >= task.spin.replayUntil) {
      task.spin.beginTurn();
    }
  }

  void sleep(int micros) {
    Task task = enterKernel();
    scheduler.leaveCpu(task);
    task.clock += micros * MICRO + prices.wake();
    scheduler.dueBy(task, task.clock);
    turns.suspend(task);
  }

  /** Returns whether it had to block. */
  boolean takePermit() {
    Task task = enterKernel();
    scheduler.compute(task, prices.atomic());
    if (task.permits > 0) {
      task.permits--;
      return false;
    }
    task.blocked = true;
    scheduler.leaveCpu(task);
    turns.suspend(task);
    return true;
  }

  void postPermit(Task target) {
    Task task = enterKernel();
    if (target.blocked) {
      target.blocked = false;
      target.clock = Math.max(target.clock, task.clock) + prices.wake();
      scheduler.dueBy(target, target.clock);
      scheduler.compute(task, prices.post());
    } else {
      target.permits++;
      scheduler.compute(task, prices.atomic() + (target.equals(task) ? 0 : prices.transfer()));
    }
  }

  private Task enterKernel() {
    Task task = turns.current();
    turns.step(1);
    task.overlap.waits();
    stopSpinning(task);
    turns.await(task);
    return task;
  }

  private static void stopSpinning(Task task) {
    task.clock = Math.max(task.clock, task.spin.replayUntil);
    task.spin.leave();
  }
}
