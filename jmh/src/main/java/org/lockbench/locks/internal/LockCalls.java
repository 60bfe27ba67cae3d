package org.lockbench.locks.internal;

import static org.lockbench.locks.internal.Meter.Outcome.EXCLUSIVE;
import static org.lockbench.locks.internal.Meter.Outcome.SHARED;
import static org.lockbench.locks.internal.Meter.Outcome.WAIT;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.lockbench.backend.Backend;
import org.lockbench.backend.SpinDelay;
import org.lockbench.descriptor.BufferDescriptor;
import org.lockbench.locks.internal.Meter.Outcome;
import org.lockbench.lwlock.LWLock;
import org.lockbench.lwlock.LockMode;
import org.lockbench.lwlock.LockVariable;
import org.lockbench.pin.PinProtocol;
import org.lockbench.spinlock.Mutex;
import org.lockbench.spinlock.SpinLock;

/**
 * Each public method stands in for the method of that name in its first parameter's type. The last
 * parameter is the name of the calling class.
 */
public final class LockCalls {
  private static final int BUFFER_HEADER = LockPlaces.number(Families.BUFFER_HEADER);

  private LockCalls() {}

  private static Meter begin(Object lock, String caller) {
    Meter meter = MeteredThread.currentMeter();
    meter.begin(lock, caller);
    return meter;
  }

  public static void acquire(LWLock lock, Backend backend, LockMode mode, String caller) {
    Meter meter = begin(lock, caller);
    lock.acquire(backend, mode);
    meter.end(Outcome.of(mode));
  }

  public static boolean tryAcquire(LWLock lock, Backend backend, LockMode mode, String caller) {
    Meter meter = begin(lock, caller);
    boolean acquired = lock.tryAcquire(backend, mode);
    meter.end(acquired ? Outcome.of(mode) : WAIT);
    return acquired;
  }

  public static void release(LWLock lock, Backend backend, LockMode mode, String caller) {
    Meter meter = begin(lock, caller);
    lock.release(backend, mode);
    meter.end(WAIT);
  }

  public static boolean acquireOrWait(LWLock lock, Backend backend, String caller) {
    Meter meter = begin(lock, caller);
    boolean acquired = lock.acquireOrWait(backend);
    meter.end(acquired ? EXCLUSIVE : WAIT);
    return acquired;
  }

  public static boolean acquireWithVariable(
      LWLock lock, Backend backend, LockVariable variable, String caller) {
    Meter meter = begin(lock, caller);
    boolean atOnce = lock.acquireWithVariable(backend, variable);
    meter.end(EXCLUSIVE);
    return atOnce;
  }

  public static void updateVariable(
      LWLock lock, Backend backend, LockVariable variable, int value, String caller) {
    Meter meter = begin(lock, caller);
    lock.updateVariable(backend, variable, value);
    meter.end(WAIT);
  }

  public static int waitForVariable(
      LWLock lock, Backend backend, LockVariable variable, int old, String caller) {
    Meter meter = begin(lock, caller);
    int value = lock.waitForVariable(backend, variable, old);
    meter.end(WAIT);
    return value;
  }

  public static void releaseWithVariable(
      LWLock lock, Backend backend, LockVariable variable, String caller) {
    Meter meter = begin(lock, caller);
    lock.releaseWithVariable(backend, variable);
    meter.end(WAIT);
  }

  public static void acquire(SpinLock lock, Backend backend, String caller) {
    Meter meter = begin(lock, caller);
    lock.acquire(backend);
    meter.end(EXCLUSIVE);
  }

  public static int withLock(
      Mutex lock, Backend backend, Mutex.CriticalSection section, String caller) {
    Meter meter = begin(lock, caller);
    long depth = meter.depth();
    int result =
        lock.withLock(
            backend,
            holder -> {
              if (meter.equals(MeteredThread.currentMeter())) {
                meter.end(EXCLUSIVE);
              }
              return section.run(holder);
            });
    // A combining lock may have had another thread run the section.
    if (meter.depth() == depth) {
      meter.end(EXCLUSIVE);
    }
    return result;
  }

  public static int lockHeader(
      PinProtocol protocol, Backend backend, BufferDescriptor buffer, String caller) {
    Meter meter = MeteredThread.currentMeter();
    meter.begin(BUFFER_HEADER, /* timed= */ false);
    int state = protocol.lockHeader(backend, buffer);
    meter.end(EXCLUSIVE);
    return state;
  }

  /** This and the next count 19's share-exclusive mode as shared. */
  public static void lockToWriteOut(
      PinProtocol protocol, Backend backend, BufferDescriptor buffer, String caller) {
    Meter meter = begin(buffer.contentLock(), caller);
    protocol.lockToWriteOut(backend, buffer);
    meter.end(SHARED);
  }

  public static boolean tryLockToWriteOut(
      PinProtocol protocol, Backend backend, BufferDescriptor buffer, String caller) {
    Meter meter = begin(buffer.contentLock(), caller);
    boolean acquired = protocol.tryLockToWriteOut(backend, buffer);
    meter.end(acquired ? SHARED : WAIT);
    return acquired;
  }

  public static void lock(Lock lock, String caller) {
    Meter meter = MeteredThread.currentMeter();
    meter.begin(LockPlaces.familyOf(caller), /* timed= */ true);
    lock.lock();
    meter.end(lock instanceof ReentrantReadWriteLock.ReadLock ? SHARED : EXCLUSIVE);
  }

  public static void spin(Backend backend, String caller) {
    pause(backend::spin, caller);
  }

  public static void perform(SpinDelay delay, String caller) {
    pause(delay::perform, caller);
  }

  public static void awaitSemaphore(Backend backend, String caller) {
    pause(backend::awaitSemaphore, caller);
  }

  private static void pause(Runnable pause, String caller) {
    Meter meter = MeteredThread.currentMeter();
    meter.beforePause(caller);
    pause.run();
    meter.afterPause();
  }
}
