package org.lockbench.model.engine;

import org.lockbench.backend.Waiter;

/** Waits in the model's time. Outside a simulation a backend is alone, and must never wait. */
record ModelWaiter(Task task) implements Waiter {
  @Override
  public void pause() {
    simulation().pause();
  }

  @Override
  public void sleep(int micros) {
    simulation().sleep(micros);
  }

  @Override
  public boolean takePermit() {
    if (Thread.currentThread() instanceof ModelThread || task.permits == 0) {
      return simulation().takePermit();
    }
    task.permits--;
    return false;
  }

  @Override
  public void postPermit() {
    if (Thread.currentThread() instanceof ModelThread thread) {
      thread.simulation.postPermit(task);
    } else {
      task.permits++;
    }
  }

  @Override
  public int permits() {
    return task.permits;
  }

  private Simulation simulation() {
    if (Thread.currentThread() instanceof ModelThread thread) {
      return thread.simulation;
    }
    throw new IllegalStateException("backend " + task.slot + " waits although no other is running");
  }
}
