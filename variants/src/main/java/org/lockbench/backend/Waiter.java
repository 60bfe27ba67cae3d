package org.lockbench.backend;

/** How one backend's thread waits. Tests replace it to observe or bound the waits. */
public interface Waiter {
  /** One turn of a spin loop. */
  void pause();

  void sleep(int micros);

  /**
   * Takes one permit from the counting semaphore, ignoring interrupts. Only the owner calls this.
   *
   * @return whether it had to block
   */
  boolean takePermit();

  /** Adds one permit. Anyone may call this; it happens before the take that it satisfies. */
  void postPermit();

  int permits();
}
