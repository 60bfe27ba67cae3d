package org.lockbench.backend;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.lockbench.shmem.SharedMemory;

/** Waits on a real thread. The JDK's semaphore would allocate a queue node for every wait. */
public final class ThreadWaiter implements Waiter {
  private static final VarHandle COUNT = MethodHandles.arrayElementVarHandle(int[].class);

  /** The count sits in the middle of its array, to have a line to itself. */
  private static final int PERMITS = SharedMemory.PADDED_LINE / Integer.BYTES;

  private final int[] padded = new int[2 * PERMITS];

  /** Written before the owner reads the count, and read after a poster raises it. */
  private volatile @Nullable Thread owner;

  @Override
  public void pause() {
    Thread.onSpinWait();
  }

  @Override
  public void sleep(int micros) {
    // A late unpark or an interrupt must not turn the sleep into another spin.
    boolean interrupted = false;
    long remaining = TimeUnit.MICROSECONDS.toNanos(micros);
    long deadline = System.nanoTime() + remaining;
    while (remaining > 0) {
      LockSupport.parkNanos(remaining);
      interrupted |= Thread.interrupted();
      remaining = deadline - System.nanoTime();
    }
    restoreInterrupt(interrupted);
  }

  @Override
  public boolean takePermit() {
    if (!Thread.currentThread().equals(owner)) {
      owner = Thread.currentThread();
    }
    boolean blocked = false;
    boolean interrupted = false;
    while (permits() == 0) {
      LockSupport.park(this);
      interrupted |= Thread.interrupted();
      blocked = true;
    }
    // Only the owner takes permits, so the one just seen is still there.
    addPermits(-1);
    restoreInterrupt(interrupted);
    return blocked;
  }

  @Override
  public void postPermit() {
    addPermits(1);
    LockSupport.unpark(owner);
  }

  @Override
  public int permits() {
    return (int) COUNT.getVolatile(padded, PERMITS);
  }

  private void addPermits(int delta) {
    int unused = (int) COUNT.getAndAdd(padded, PERMITS, delta);
  }

  private static void restoreInterrupt(boolean interrupted) {
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
