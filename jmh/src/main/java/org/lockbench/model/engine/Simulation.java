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

  /** A miss varies by this share either way, as cores lie near or far on the chip. */
  private static final double DISTANCE_JITTER = 0.4;

  /** How many lines of a scan are on their way at once. */
  private static final int MISSES_IN_FLIGHT = 4;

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
    double factor = varied(JITTER);
    scheduler.compute(task, task.overlap.remainderOf((long) (factor * units * prices.workUnit())));
    task.lastAtomicWord = Task.NO_WORD;
  }

  private double varied(double share) {
    return 1 + share * (2 * random.nextDouble() - 1);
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
    if (access == Access.ATOMIC) {
      task.clock = task.overlap.drained(task.clock);
    }
    Line line = caches.lineOf(word, access);
    if (!mayRunAhead(task, line, word, access)) {
      awaitTurn(task);
      line = caches.lineOf(word, access);
    }
    if (line == null) {
      scheduler.compute(task, prices.access());
    } else {
      touch(task, line, word, access);
    }
    task.spin.note(line, word, access);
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
  private boolean mayRunAhead(Task task, @Nullable Line line, int word, Access access) {
    long lead = task.clock - scheduler.earliest();
    if (task.clock >= task.sliceEnd) {
      return false;
    }
    if (line == null) {
      return lead <= LEAD;
    }
    if (!line.holders.allow(Line.WHOLE, task.core, access)) {
      return false;
    }
    boolean inARun = access == Access.ATOMIC && word == task.lastAtomicWord;
    if (task.clock < line.safeUntil() || (inARun && task.clock < line.runsUntil)) {
      return true;
    }
    // A request that is yet to be made has yet to travel, too.
    return line.requests.isEmpty() && lead <= (isStill(line, task) ? LEAD : prices.transfer() / 2);
  }

  private static boolean isStill(Line line, Task task) {
    return task.clock - line.arrivesAt > STILL;
  }

  private void touch(Task task, Line line, int word, Access access) {
    if (access == Access.READ) {
      task.overlap.read(line.number);
    }
    long reachedAt = task.clock;
    boolean miss = !line.holders.allow(Line.WHOLE, task.core, access) && fetch(task, line, access);
    Caches.classify(line, word, task.core, access, miss);
    if (access != Access.READ) {
      wakeSpinners(line, task.clock);
    }
    if (access == Access.WRITE) {
      if (miss) {
        task.overlap.buffered(task.clock - reachedAt, line.arrivesAt);
      }
    } else if (miss && access == Access.READ && task.overlap.scanning()) {
      task.clock += (line.arrivesAt - task.clock) / MISSES_IN_FLIGHT;
    } else if (miss || line.modified) {
      // On a hit, a buffered store or another thread of this core may still be waiting for it.
      task.clock = Math.max(task.clock, line.arrivesAt);
    }
    scheduler.compute(task, price(task, word, access));
    if (access != Access.READ) {
      line.written(task.clock);
    }
  }

  private long price(Task task, int word, Access access) {
    boolean reloads = access == Access.READ && word == task.lastAtomicWord;
    task.lastAtomicWord = access == Access.ATOMIC ? word : Task.NO_WORD;
    return access == Access.ATOMIC
        ? prices.atomic()
        : prices.access() + (reloads ? prices.reload() : 0);
  }

  /**
   * Sends a request, and returns at the moment when it is served (E2). False if another thread of
   * this core has fetched the line by then.
   */
  private boolean fetch(Task task, Line line, Access access) {
    double distance = varied(DISTANCE_JITTER);
    long way = (long) (distance * caches.latency(line, task.core, access) / 2);
    boolean scans = access == Access.READ && task.overlap.scanning();
    task.clock += scans ? way / MISSES_IN_FLIGHT : task.overlap.remainderOf(way);
    if (!line.requests.isEmpty() || !isStill(line, task)) {
      queueFor(line, task);
    }
    boolean moves = !line.holders.allow(Line.WHOLE, task.core, access);
    if (moves) {
      caches.transfer(line, task.core, access, task.clock, distance);
    }
    Task next = line.requests.peek();
    if (next != null) {
      scheduler.dueBy(next, Math.max(next.clock, Math.max(task.clock, line.freeAt)));
    }
    return moves;
  }

  private void queueFor(Line line, Task task) {
    line.requests.add(task);
    if (line.requests.size() > 1) {
      suspend(task);
    }
    // The holder may go on using the line meanwhile, and so put the moment off.
    while (true) {
      task.clock = Math.max(task.clock, line.freeAt);
      if (task.clock <= scheduler.earliest()) {
        break;
      }
      scheduler.dueBy(task, task.clock);
      suspend(task);
    }
    line.requests.remove();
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
    task.overlap.waits();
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
    task.overlap.waits();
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
