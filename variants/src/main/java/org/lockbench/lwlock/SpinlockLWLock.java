package org.lockbench.lwlock;

import static org.lockbench.backend.Backend.NONE;
import static org.lockbench.lwlock.LWLockStruct.EXCLUSIVE_COUNT;
import static org.lockbench.lwlock.LWLockStruct.RELEASE_OK;
import static org.lockbench.shmem.InvariantViolation.require;

import org.jspecify.annotations.Nullable;
import org.lockbench.backend.Backend;
import org.lockbench.shmem.Address;

/**
 * 9.4: even a shared acquire takes the spinlock. That guards every field, so accesses are plain,
 * but for the exclusive count, which a waiter for the variable reads first without it.
 */
public final class SpinlockLWLock extends PostgresLWLock {
  private static final int SHARED_COUNT = LWLockStruct.STATE;

  public SpinlockLWLock(Address address) {
    super(address);
    setReleaseOk(true);
  }

  @Override
  boolean lock(Backend backend, LockMode mode) {
    return lockAndClear(backend, mode, null);
  }

  @Override
  boolean lockWithVariable(Backend backend, LockVariable variable) {
    return lockAndClear(backend, LockMode.EXCLUSIVE, variable);
  }

  /** One hold of the spinlock covers both, or a waiter would see the previous holder's value. */
  private boolean lockAndClear(Backend backend, LockMode mode, @Nullable LockVariable variable) {
    boolean atOnce = true;
    int absorbed = 0;
    mutex.acquire(backend);
    while (!grant(mode)) {
      queue.append(backend, mode);
      mutex.release();
      absorbed += WaitQueue.sleep(backend);
      atOnce = false;
      mutex.acquire(backend);
      setReleaseOk(true);
    }
    if (variable != null) {
      variable.setGuardedValue(LockVariable.UNKNOWN);
    }
    mutex.release();
    backend.repostAbsorbed(absorbed);
    return atOnce;
  }

  @Override
  boolean lockOrWait(Backend backend) {
    mutex.acquire(backend);
    if (grant(LockMode.EXCLUSIVE)) {
      mutex.release();
      return true;
    }
    queue.appendUntilFree(backend);
    mutex.release();
    backend.repostAbsorbed(WaitQueue.sleep(backend));
    return false;
  }

  @Override
  boolean tryLock(Backend backend, LockMode mode) {
    mutex.acquire(backend);
    boolean granted = grant(mode);
    mutex.release();
    return granted;
  }

  @Override
  void unlock(Backend backend, LockMode mode) {
    int woken = NONE;
    mutex.acquire(backend);
    dropHold(mode);
    if (!queue.isEmpty() && isFree() && releaseOk()) {
      woken = queue.detachWakeable(backend, /* skipExclusive= */ false);
      // Wake nobody else until one of these has had its try.
      setReleaseOk(!WaitQueue.hasLocker(backend, woken));
    }
    mutex.release();
    WaitQueue.signal(backend, woken);
  }

  @Override
  public int waitForVariable(Backend backend, LockVariable variable, int old) {
    // Acquire: pairs with dropHold, so that all of the last holder's work is visible.
    if (getAcquire(EXCLUSIVE_COUNT) == 0) {
      return LockVariable.FREE;
    }
    int absorbed = 0;
    mutex.acquire(backend);
    while (valueOrFree(variable) == old) {
      queue.prependUntilFree(backend);
      // The next release must wake this backend, even if a woken locker has yet to try.
      setReleaseOk(true);
      mutex.release();
      absorbed += WaitQueue.sleep(backend);
      mutex.acquire(backend);
    }
    int seen = valueOrFree(variable);
    mutex.release();
    backend.repostAbsorbed(absorbed);
    return seen;
  }

  private int valueOrFree(LockVariable variable) {
    return getPlain(EXCLUSIVE_COUNT) == 0 ? LockVariable.FREE : variable.guardedValue();
  }

  @Override
  public void updateVariable(Backend backend, LockVariable variable, int value) {
    mutex.acquire(backend);
    variable.setGuardedValue(value);
    int woken = queue.detachUntilFree(backend);
    mutex.release();
    WaitQueue.signal(backend, woken);
  }

  /** The next holder clears it. */
  @Override
  void clearBeforeRelease(Backend backend, LockVariable variable) {}

  private boolean grant(LockMode mode) {
    boolean grantable = mode == LockMode.EXCLUSIVE ? isFree() : getPlain(EXCLUSIVE_COUNT) == 0;
    if (grantable) {
      addHold(mode);
    }
    return grantable;
  }

  private boolean isFree() {
    return getPlain(EXCLUSIVE_COUNT) == 0 && getPlain(SHARED_COUNT) == 0;
  }

  /** Opaque: an unlocked reader that finds a holder goes on to take the spinlock. */
  private void addHold(LockMode mode) {
    if (mode == LockMode.EXCLUSIVE) {
      setOpaque(EXCLUSIVE_COUNT, 1);
    } else {
      setPlain(SHARED_COUNT, getPlain(SHARED_COUNT) + 1);
    }
  }

  /** Release: pairs with the unlocked read in {@link #waitForVariable}. */
  private void dropHold(LockMode mode) {
    if (mode == LockMode.EXCLUSIVE) {
      setRelease(EXCLUSIVE_COUNT, 0);
    } else {
      setPlain(SHARED_COUNT, getPlain(SHARED_COUNT) - 1);
    }
  }

  private boolean releaseOk() {
    return getPlain(RELEASE_OK) != 0;
  }

  private void setReleaseOk(boolean ok) {
    setPlain(RELEASE_OK, ok ? 1 : 0);
  }

  @Override
  void checkStateAtRest() {
    require("L3", isFree(), "an LWLock is still held");
    require("L3", releaseOk(), "an LWLock's releaseOK is clear");
  }
}
