package org.lockbench.buffer;

import static org.lockbench.backend.Backend.NONE;
import static org.lockbench.shmem.InvariantViolation.require;

import org.lockbench.backend.Backend;
import org.lockbench.backend.internal.MarkingProcList;
import org.lockbench.backend.internal.ProcList;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.Struct;
import org.lockbench.spinlock.TtasSpinLock;

/**
 * {@code condition_variable.c}. A waiter prepares, then tests its condition, and then sleeps or
 * cancels. It must not wait for an LWLock in between, since both waits use the same links.
 */
final class ConditionVariable {
  static final Struct STRUCT = new Struct("ConditionVariable");
  private static final int MUTEX = STRUCT.field("mutex");
  private static final int WAKEUP = STRUCT.field("wakeup", 8);

  /** {@code CV_MINIMAL_SIZE}. */
  static final int STRIDE = 16;

  private final TtasSpinLock mutex;
  private final MarkingProcList waiters;

  ConditionVariable(Address address) {
    mutex = new TtasSpinLock(address.plus(MUTEX));
    waiters = new MarkingProcList(address.plus(WAKEUP));
  }

  void prepareToSleep(Backend backend) {
    mutex.acquire(backend);
    backend.proc().startWaiting(/* exclusive= */ false);
    waiters.pushTail(backend);
    mutex.release();
  }

  void sleep(Backend backend) {
    backend.repostAbsorbed(ProcList.sleep(backend));
  }

  void cancelSleep(Backend backend) {
    mutex.acquire(backend);
    boolean left = waiters.leave(backend);
    mutex.release();
    if (!left) {
      sleep(backend);
    }
  }

  void broadcast(Backend backend) {
    mutex.acquire(backend);
    int first = waiters.head();
    for (int last = NONE; !waiters.isEmpty(); ) {
      last = waiters.detachBehind(last, backend.peer(waiters.head()));
    }
    mutex.release();
    ProcList.signal(backend, first);
  }

  void checkAtRest() {
    require("M4", waiters.isEmpty() && mutex.isFree(), "a backend still waits for an I/O");
  }
}
