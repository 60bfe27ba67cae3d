package org.lockbench.run;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Makes Ctrl-C and {@code kill} end the fork too (R4), and not look like a failed benchmark. */
final class Interruption {
  /** Ctrl-C signals the fork as well, which may die before this JVM has noticed. */
  private static final Duration SIGNAL_DELAY = Duration.ofMillis(300);

  private static final CountDownLatch STOPPING = new CountDownLatch(1);
  private static volatile Runnable farewell = () -> {};

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(Interruption::stop, "lockbench-stop"));
  }

  private Interruption() {}

  /** Makes sure that the hook is in place. */
  static void expect() {}

  /** What to tell the user if the JVM is stopped from now on. */
  static void onStop(Runnable action) {
    farewell = action;
  }

  /** Call when a fork has failed. Never returns if the cause is that this JVM is stopping. */
  static void yieldIfStopping() {
    try {
      while (STOPPING.await(SIGNAL_DELAY.toMillis(), TimeUnit.MILLISECONDS)) {
        LockSupport.park();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static void stop() {
    STOPPING.countDown();
    ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    farewell.run();
  }
}
