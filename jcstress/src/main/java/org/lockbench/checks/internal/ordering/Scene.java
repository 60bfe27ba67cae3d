package org.lockbench.checks.internal.ordering;

import org.lockbench.shmem.SharedMemory;

/** What the checker runs. It makes a fresh one for every schedule. */
public interface Scene {
  /** At most four. */
  int backends();

  void run(int slot);

  /** Runs when all have finished, and sees everything that they did. */
  void check();

  /** Gives the words of a trace their names. */
  SharedMemory memory();
}
