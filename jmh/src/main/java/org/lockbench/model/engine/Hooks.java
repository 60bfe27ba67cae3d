package org.lockbench.model.engine;

/** What the rewritten seams call. Outside a modelled backend, as while prewarming, all is free. */
public final class Hooks {
  private Hooks() {}

  public static void read(int word) {
    if (Thread.currentThread() instanceof ModelThread thread) {
      thread.simulation.access(word, Access.READ);
    }
  }

  /** Returns the value that the reader sees. */
  public static int loaded(int value) {
    return Thread.currentThread() instanceof ModelThread thread
        ? thread.simulation.loaded(value)
        : value;
  }

  public static void write(int word) {
    if (Thread.currentThread() instanceof ModelThread thread) {
      thread.simulation.access(word, Access.WRITE);
    }
  }

  public static void atomic(int word) {
    if (Thread.currentThread() instanceof ModelThread thread) {
      thread.simulation.access(word, Access.ATOMIC);
    }
  }

  public static void work(int units) {
    if (units > 0 && Thread.currentThread() instanceof ModelThread thread) {
      thread.simulation.work(units);
    }
  }
}
