package org.lockbench.checks;

import org.lockbench.backend.Waiter;

/**
 * Waits under Lincheck, which lets {@code park} return for no reason but models a monitor exactly.
 * So a missing post shows as a deadlock. Lincheck itself switches away from a thread that spins.
 */
final class ModelWaiter implements Waiter {
  private int permits;

  @Override
  public void pause() {}

  @Override
  public void sleep(int micros) {}

  @Override
  public synchronized boolean takePermit() {
    boolean blocked = false;
    while (permits == 0) {
      blocked = true;
      try {
        wait();
      } catch (InterruptedException e) {
        throw new IllegalStateException("nothing interrupts a model's threads", e);
      }
    }
    permits--;
    return blocked;
  }

  @Override
  public synchronized void postPermit() {
    permits++;
    notifyAll();
  }

  @Override
  public synchronized int permits() {
    return permits;
  }
}
