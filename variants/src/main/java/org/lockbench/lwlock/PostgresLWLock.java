package org.lockbench.lwlock;

import static org.lockbench.shmem.InvariantViolation.require;

import org.lockbench.backend.Backend;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.spinlock.TtasSpinLock;

/** What every generation has: a wait queue, its spinlock, and the backend's list of held locks. */
abstract class PostgresLWLock extends SharedRecord implements LWLock {
  final TtasSpinLock mutex;
  final WaitQueue queue;
  private final int id;

  PostgresLWLock(Address address) {
    this(address, new WaitQueue(address));
  }

  PostgresLWLock(Address address, WaitQueue queue) {
    super(address);
    mutex = new TtasSpinLock(address.plus(LWLockStruct.MUTEX));
    this.queue = queue;
    id = address.id();
  }

  /** Returns whether it never slept. */
  abstract boolean lock(Backend backend, LockMode mode);

  abstract boolean lockOrWait(Backend backend);

  /** From 9.5 the previous holder has cleared the variable. */
  boolean lockWithVariable(Backend backend, LockVariable variable) {
    return lock(backend, LockMode.EXCLUSIVE);
  }

  abstract void clearBeforeRelease(Backend backend, LockVariable variable);

  abstract boolean tryLock(Backend backend, LockMode mode);

  abstract void unlock(Backend backend, LockMode mode);

  abstract void checkStateAtRest();

  @Override
  public final void acquire(Backend backend, LockMode mode) {
    backend.heldLocks().requireRoom();
    lock(backend, mode);
    backend.heldLocks().add(hold(mode));
  }

  @Override
  public final boolean tryAcquire(Backend backend, LockMode mode) {
    backend.heldLocks().requireRoom();
    boolean acquired = tryLock(backend, mode);
    if (acquired) {
      backend.heldLocks().add(hold(mode));
    }
    return acquired;
  }

  @Override
  public final void release(Backend backend, LockMode mode) {
    backend.heldLocks().remove(hold(mode));
    unlock(backend, mode);
  }

  @Override
  public final boolean acquireOrWait(Backend backend) {
    backend.heldLocks().requireRoom();
    boolean acquired = lockOrWait(backend);
    if (acquired) {
      backend.heldLocks().add(hold(LockMode.EXCLUSIVE));
    }
    return acquired;
  }

  @Override
  public final boolean acquireWithVariable(Backend backend, LockVariable variable) {
    backend.heldLocks().requireRoom();
    boolean atOnce = lockWithVariable(backend, variable);
    backend.heldLocks().add(hold(LockMode.EXCLUSIVE));
    return atOnce;
  }

  @Override
  public final void releaseWithVariable(Backend backend, LockVariable variable) {
    clearBeforeRelease(backend, variable);
    release(backend, LockMode.EXCLUSIVE);
  }

  @Override
  public final void checkAtRest() {
    require("L3", queue.isEmpty(), "an LWLock still has waiters");
    require("L3", mutex.isFree(), "an LWLock's spinlock is still held");
    checkStateAtRest();
  }

  private int hold(LockMode mode) {
    return mode == LockMode.EXCLUSIVE ? ~id : id;
  }
}
