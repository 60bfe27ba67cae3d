package org.lockbench.lwlock;

import static org.lockbench.backend.Backend.NONE;
import static org.lockbench.lwlock.LWLockStruct.EXCLUSIVE_COUNT;
import static org.lockbench.lwlock.LWLockStruct.RELEASE_OK;
import static org.lockbench.shmem.InvariantViolation.require;

import org.lockbench.backend.Backend;
import org.lockbench.shmem.Address;

/** 9.4: even a shared acquire takes the spinlock. Every field is plain, since that guards it. */
public final class SpinlockLWLock extends PostgresLWLock {
  private static final int SHARED_COUNT = LWLockStruct.STATE;

  public SpinlockLWLock(Address address) {
    super(address);
    setReleaseOk(true);
  }

  @Override
  void lock(Backend backend, LockMode mode) {
    int absorbed = 0;
    mutex.acquire(backend);
    while (!grant(mode)) {
      queue.append(backend, mode);
      mutex.release();
      absorbed += WaitQueue.sleep(backend);
      mutex.acquire(backend);
      setReleaseOk(true);
    }
    mutex.release();
    backend.repostAbsorbed(absorbed);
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
    addHolds(mode, -1);
    if (!queue.isEmpty() && isFree() && releaseOk()) {
      woken = queue.detachWakeable(backend, /* skipExclusive= */ false);
      // Wake nobody else until one of these has had its try.
      setReleaseOk(false);
    }
    mutex.release();
    WaitQueue.signal(backend, woken);
  }

  private boolean grant(LockMode mode) {
    boolean grantable = mode == LockMode.EXCLUSIVE ? isFree() : getPlain(EXCLUSIVE_COUNT) == 0;
    if (grantable) {
      addHolds(mode, 1);
    }
    return grantable;
  }

  private boolean isFree() {
    return getPlain(EXCLUSIVE_COUNT) == 0 && getPlain(SHARED_COUNT) == 0;
  }

  private void addHolds(LockMode mode, int delta) {
    int count = mode == LockMode.EXCLUSIVE ? EXCLUSIVE_COUNT : SHARED_COUNT;
    setPlain(count, getPlain(count) + delta);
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
