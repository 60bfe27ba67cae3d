package org.lockbench.model.engine;

import static org.lockbench.model.engine.Prices.MICRO;
import static org.lockbench.model.engine.Prices.NANO;

import java.util.Arrays;
import java.util.Random;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.lockbench.backend.Waiter;
import org.lockbench.internal.Throwables;
import org.lockbench.model.Machine;

/** Prices each thing that the running backend does, and lets the earliest backend run next. */
final class Simulation {
  /** A switch between backends takes about as much real time as this many accesses. */
  private static final int STEPS_PER_SWITCH = 16;

  /** A hit may run this far ahead of the others, if its line has lain still for so long. */
  private static final long LEAD = 500 * NANO;

  private static final long STILL = 20 * MICRO;

  /** A waiting spinner catches up this often, so that it starts a sleep at about the right time. */
  private static final int PATIENCE_IN_PAUSES = 32;

  /** Work varies by this share either way. Exact times would lock the backends into step. */
  private static final double JITTER = 0.25;

  /** Steps without one finished operation, after which the run counts as hung. */
  private static final long HUNG = 200_000_000;

  private final Prices prices;
  private final Task[] tasks;
  private final Scheduler scheduler;
  private final Caches caches;
  private final Coroutines coroutines;

  /** Its algorithm is part of Java's specification (E3). */
  private final Random random;

  private Task current;
  private boolean replayedRead;
  private int unfinished;
  private long steps;
  private long stepsAtLastOperation;
  private @Nullable Throwable failure;

  Simulation(Machine machine, Task[] tasks, int words, Random random) {
    this.tasks = tasks;
    this.random = random;
    prices = Prices.of(machine.nanos());
    scheduler = new Scheduler(machine, prices, tasks);
    caches = new Caches(machine, prices, tasks.length, words);
    coroutines = Coroutines.create(this, tasks.length);
    current = tasks[0];
  }

  /** Has each backend repeat the operation, which is given its slot, until that returns false. */
  void run(IntPredicate operation) {
    unfinished = tasks.length;
    scheduler.start(random);
    coroutines.run(pickNext(), slot -> live(tasks[slot], operation));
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
        stepsAtLastOperation = steps++;
        scheduler.compute(task, prices.access());
        // An operation may touch nothing that makes it take turns.
        if (task.clock > scheduler.earliest() + LEAD || task.clock >= task.sliceEnd) {
          awaitTurn(task);
        }
      }
      scheduler.leaveCpu(task);
      return --unfinished == 0 ? Coroutines.NOBODY : pickNext();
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
    return Math.min(current.clock, scheduler.earliest());
  }

  /** A measure of the real time spent, which is the same on every machine. */
  long steps() {
    return steps;
  }

  Caches caches() {
    return caches;
  }

  void work(int units) {
    Task task = current;
    stopSpinning(task);
    double factor = 1 + JITTER * (2 * random.nextDouble() - 1);
    scheduler.compute(task, (long) (factor * units * prices.workUnit()));
  }

  void access(int word, Access access) {
    Task task = current;
    step(1);
    if (task.clock < task.spin.replayUntil) {
      if (access == Access.READ && task.spin.replays(word)) {
        scheduler.compute(task, prices.access());
        replayedRead = true;
        return;
      }
      stopSpinning(task);
    }
    Line line = caches.lineOf(word, access);
    if (!mayRunAhead(task, line, access)) {
      awaitTurn(task);
      line = caches.lineOf(word, access);
    }
    task.spin.note(line, word, access);
    if (line == null) {
      scheduler.compute(task, prices.access());
    } else {
      touch(task, line, word, access);
    }
  }

  int loaded(int value) {
    if (replayedRead) {
      replayedRead = false;
      return current.spin.remembered();
    }
    current.spin.found(value);
    return value;
  }

  /** Whether this access may go before backends whose clocks are earlier. Only hits may. */
  private boolean mayRunAhead(Task task, @Nullable Line line, Access access) {
    long lead = task.clock - scheduler.earliest();
    if (task.clock >= task.sliceEnd) {
      return false;
    }
    if (line == null) {
      return lead <= LEAD || task.clock <= task.keptUntil;
    }
    if (!line.holders.allow(Line.WHOLE, task.core, access)) {
      return false;
    }
    boolean reads = access == Access.READ;
    return (task.clock <= task.keptUntil && (reads || line.equals(task.kept)))
        || lead <= (task.clock - line.movedAt > STILL ? LEAD : reads ? prices.keep() : 0);
  }

  private void touch(Task task, Line line, int word, Access access) {
    long requestedAt = task.clock;
    boolean miss = !line.holders.allow(Line.WHOLE, task.core, access);
    if (miss) {
      task.clock = caches.transfer(line, task.core, access, requestedAt);
      task.kept = line;
      task.keptUntil = task.clock + prices.keep();
    } else {
      // Another thread of this core may have asked for the line, and still be waiting.
      task.clock = Math.max(task.clock, line.readyAt);
    }
    Caches.classify(line, word, task.core, access, miss);
    scheduler.compute(task, access == Access.ATOMIC ? prices.atomic() : prices.access());
    if (access != Access.READ) {
      line.modified = true;
      line.writes++;
      line.readyAt = task.clock;
      line.freeAt = Math.max(line.freeAt, task.clock);
      wakeSpinners(line, requestedAt);
    }
  }

  private void wakeSpinners(Line line, long time) {
    if (!line.spinners.isEmpty()) {
      for (Task spinner : line.spinners) {
        long due = Math.max(spinner.clock, time);
        spinner.spin.replayUntil = Math.min(spinner.spin.replayUntil, due);
        scheduler.dueBy(spinner, due);
      }
      line.spinners.clear();
    }
  }

  /** {@link Waiter#pause}; see {@link SpinLoop}. */
  void pause() {
    Task task = current;
    step(1);
    scheduler.compute(task, prices.pause());
    if (task.clock < task.spin.replayUntil) {
      return;
    }
    Line line = task.spin.unchangedLine();
    if (line == null || task.clock >= task.sliceEnd) {
      if (task.clock > scheduler.earliest() + LEAD || task.clock >= task.sliceEnd) {
        awaitTurn(task);
      }
      task.spin.beginTurn();
      return;
    }
    task.spin.replayUntil = task.clock + PATIENCE_IN_PAUSES * prices.pause();
    line.spinners.add(task);
    scheduler.dueBy(task, task.spin.replayUntil);
    suspend(task);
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
    suspend(task);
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
    suspend(task);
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
    Task task = current;
    step(1);
    stopSpinning(task);
    awaitTurn(task);
    return task;
  }

  private static void stopSpinning(Task task) {
    task.clock = Math.max(task.clock, task.spin.replayUntil);
    task.spin.leave();
  }

  /** Returns when this backend is the earliest, and has a CPU. */
  private void awaitTurn(Task task) {
    if (task.clock > scheduler.earliest()) {
      scheduler.dueBy(task, task.clock);
      suspend(task);
    }
    if (task.clock >= task.sliceEnd && scheduler.preempt(task)) {
      suspend(task);
    }
  }

  private void suspend(Task task) {
    int next = pickNext();
    if (next != task.slot) {
      step(STEPS_PER_SWITCH);
      coroutines.switchTo(task.slot, next);
    }
  }

  private int pickNext() {
    Task next = scheduler.next();
    if (next == null) {
      long blocked = Arrays.stream(tasks).filter(task -> task.blocked).count();
      throw new IllegalStateException(
          "deadlock or lost wake-up: nobody is left to wake " + blocked + " blocked backends");
    }
    current = next;
    return next.slot;
  }

  private void step(int count) {
    steps += count;
    if (steps - stepsAtLastOperation > HUNG) {
      throw new IllegalStateException("hung: no operation finished in " + HUNG + " steps");
    }
  }
}
