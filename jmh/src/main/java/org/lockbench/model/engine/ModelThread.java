package org.lockbench.model.engine;

/** A thread that runs modelled backends. The hooks find their simulation through it. */
final class ModelThread extends Thread {
  final Simulation simulation;

  ModelThread(Simulation simulation, Runnable body) {
    super(body, "lockbench-model");
    this.simulation = simulation;
    setDaemon(true);
  }

  /** Ignores interrupts: a simulation is short, and cannot stop half way. */
  void awaitEnd() {
    boolean interrupted = false;
    while (isAlive()) {
      try {
        join();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
