package org.lockbench.locks.internal;

/** A thread that carries its meter, since a {@code ThreadLocal} would cost more than a lock. */
final class MeteredThread extends Thread {
  /** For building, prewarming and checking. Nobody reads it. */
  private static final ThreadLocal<Meter> OTHERS =
      ThreadLocal.withInitial(() -> new Meter(false, false));

  private final Meter meter;

  MeteredThread(Runnable task, Meter meter) {
    super(task, "lockbench-locks");
    this.meter = meter;
    // One that hangs must not keep the JVM alive.
    setDaemon(true);
  }

  static Meter currentMeter() {
    return currentThread() instanceof MeteredThread thread ? thread.meter : OTHERS.get();
  }
}
