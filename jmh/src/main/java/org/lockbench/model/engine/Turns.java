package org.lockbench.model.engine;

import static org.lockbench.model.engine.Prices.NANO;

import java.util.Arrays;

/** Passes control to the backend whose clock is earliest (E1), and notices when none can go on. */
final class Turns {
  /** A backend that disturbs nobody may run this far ahead of the others. */
  static final long LEAD = 500 * NANO;

  /** A switch between backends takes about as much real time as this many accesses. */
  private static final int STEPS_PER_SWITCH = 16;

  /** Steps without one finished operation, after which the run counts as hung. */
  private static final long HUNG = 200_000_000;

  private final Task[] tasks;
  private final Scheduler scheduler;
  private final Coroutines coroutines;
  private Task current;
  private long steps;
  private long stepsAtLastOperation;

  Turns(Task[] tasks, Scheduler scheduler, Coroutines coroutines) {
    this.tasks = tasks;
    this.scheduler = scheduler;
    this.coroutines = coroutines;
    current = tasks[0];
  }

  Task current() {
    return current;
  }

  long steps() {
    return steps;
  }

  void operationFinished() {
    stepsAtLastOperation = steps++;
  }

  void awaitIfFarAhead(Task task) {
    if (task.clock > scheduler.earliest() + LEAD || task.clock >= task.sliceEnd) {
      await(task);
    }
  }

  /** Returns when this backend is the earliest, and has a CPU. */
  void await(Task task) {
    if (task.clock > scheduler.earliest()) {
      scheduler.dueBy(task, task.clock);
      suspend(task);
    }
    if (task.clock >= task.sliceEnd && scheduler.preempt(task)) {
      suspend(task);
    }
  }

  void suspend(Task task) {
    int next = pickNext();
    if (next != task.slot) {
      step(STEPS_PER_SWITCH);
      coroutines.switchTo(task.slot, next);
    }
  }

  int pickNext() {
    Task next = scheduler.next();
    if (next == null) {
      long blocked = Arrays.stream(tasks).filter(task -> task.blocked).count();
      throw new IllegalStateException(
          "deadlock or lost wake-up: nobody is left to wake " + blocked + " blocked backends");
    }
    current = next;
    return next.slot;
  }

  void step(int count) {
    steps += count;
    if (steps - stepsAtLastOperation > HUNG) {
      throw new IllegalStateException("hung: no operation finished in " + HUNG + " steps");
    }
  }
}
