package org.lockbench.checks.internal.ordering;

import org.jspecify.annotations.Nullable;

/** Takes the backends of one run through its steps, one at a time, in the schedule's order. */
final class Turns {
  private static final int MAX_STEPS = 200_000;
  private static final int MAX_SPINS = 3_000;

  /** A loop that spins without saying so must not keep the others out for ever. */
  private static final int MAX_STEPS_IN_A_ROW = 2_000;

  private static final int NOBODY = -1;

  /** Unwinds a backend once another has failed. */
  private static final class Abandoned extends Error {
    Abandoned() {
      super(null, null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
    }
  }

  private final Scene scene;
  private final Schedule schedule;
  private final Baton baton;
  private final boolean[] finished;
  private final @Nullable Semaphore[] blockedOn;
  private @Nullable Throwable failure;
  private int running;
  private int steps;
  private int stepsInARow;
  private int spins;
  private int lastSpinStep;

  Turns(Scene scene, Schedule schedule, Baton baton) {
    this.scene = scene;
    this.schedule = schedule;
    this.baton = baton;
    finished = new boolean[scene.backends()];
    blockedOn = new Semaphore[scene.backends()];
  }

  /** Returns the first failure, once every backend has ended. */
  @Nullable Throwable runAll() {
    baton.setBody(this::runBackend);
    running = next();
    baton.pass(0, running);
    baton.pass(0, runBackend(0));
    return failure;
  }

  /** Returns the next holder of the baton. After the last backend, that is the caller's thread. */
  private int runBackend(int slot) {
    try {
      if (failure == null) {
        scene.run(slot);
      }
    } catch (Throwable thrown) {
      fail(thrown);
    }
    finished[slot] = true;
    running = Math.max(0, next());
    stepsInARow = 0;
    return running;
  }

  /** Recorded before it is thrown, in case the code under test catches everything. */
  <T extends Throwable> T fail(T thrown) {
    if (failure == null) {
      failure = thrown;
    }
    return thrown;
  }

  int running() {
    return running;
  }

  int steps() {
    return steps;
  }

  /** Lets the others go as the schedule says, and then returns the number of the caller's step. */
  int step() {
    if (steps >= MAX_STEPS) {
      fail(new Failure.Hang("they go round in circles"));
    }
    schedule.beforeStep(running, steps + 1);
    if (++stepsInARow > MAX_STEPS_IN_A_ROW) {
      stepsInARow = 0;
      schedule.lower(running);
    }
    switchIfDue();
    return ++steps;
  }

  /** Many turns of a back-off with no access in between count as one. */
  void spin() {
    if (lastSpinStep != steps) {
      lastSpinStep = steps;
      schedule.lower(running);
      if (++spins > MAX_SPINS) {
        throw fail(new Failure.Hang("one spins for what nobody will do"));
      }
    }
  }

  void blockOn(Semaphore semaphore) {
    int slot = running;
    blockedOn[slot] = semaphore;
    switchIfDue();
    blockedOn[slot] = null;
  }

  private void switchIfDue() {
    int slot = running;
    int next = next();
    if (failure == null && next != slot) {
      running = next;
      stepsInARow = 0;
      baton.pass(slot, next);
    }
    if (failure != null) {
      throw new Abandoned();
    }
  }

  /** After a failure every backend can go, since it only has to unwind. */
  private int next() {
    int best = NOBODY;
    int blocked = NOBODY;
    for (int slot = 0; slot < finished.length; slot++) {
      Semaphore semaphore = blockedOn[slot];
      if (finished[slot]) {
        continue;
      }
      if (semaphore != null && semaphore.permits() == 0) {
        blocked = slot;
      } else if (best == NOBODY || schedule.prefers(slot, best)) {
        best = slot;
      }
    }
    if (best == NOBODY && blocked != NOBODY) {
      fail(new Failure.Hang("backend " + blocked + " sleeps, and nobody is left to wake it"));
      return blocked;
    }
    return best;
  }
}
