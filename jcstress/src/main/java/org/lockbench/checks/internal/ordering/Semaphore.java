package org.lockbench.checks.internal.ordering;

import org.lockbench.backend.Waiter;

/** How a backend waits under the checker. A post releases, and a take acquires. */
final class Semaphore implements Waiter {
  private final View posted = new View();
  private int permits;

  @Override
  public void pause() {
    Hooks.spin();
  }

  @Override
  public void sleep(int micros) {
    Run run = Hooks.runOrRest();
    if (run != null) {
      run.sleep();
    }
  }

  @Override
  public boolean takePermit() {
    Run run = Hooks.runOrRest();
    boolean blocked = false;
    if (run != null) {
      run.step("awaitSemaphore");
      blocked = permits == 0;
      if (blocked) {
        run.blockOn(this);
      }
      run.view().join(posted);
    } else if (permits == 0) {
      throw new Failure.Hang("one sleeps while all the others are at rest");
    }
    permits--;
    return blocked;
  }

  @Override
  public void postPermit() {
    Run run = Hooks.runOrRest();
    if (run != null) {
      run.step("postSemaphore");
      posted.join(run.view());
    }
    permits++;
  }

  @Override
  public int permits() {
    return permits;
  }
}
