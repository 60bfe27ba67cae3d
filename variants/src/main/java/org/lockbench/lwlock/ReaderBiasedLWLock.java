package org.lockbench.lwlock;

import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.lwlock.LockMode.SHARED;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Proc;
import org.lockbench.shmem.Address;

/**
 * Ours, after Dice and Kogan's BRAVO: while the lock is biased, a reader writes only a mark in its
 * own PGPROC.
 *
 * <p>The bias is one shared hold on a 9.6 lock, which stands for all marked readers and keeps
 * writers out (L1). Whoever must wait ends it first, as a strong relation lock ends the fast path:
 * each mark becomes a real hold. So nobody waits for a mark, and the waiting is all 9.6's (L2).
 *
 * <p>A reader sets its mark and then reads the bias; a revoker changes the bias and then reads the
 * marks. All four accesses are volatile, so at least one sees the other.
 */
public final class ReaderBiasedLWLock extends PostgresLWLock {
  /** {@code BIASED}, plus {@code ONE_WAITER} for everyone who needs the bias gone. */
  private static final int BIAS = LWLockStruct.EXCLUSIVE_COUNT;

  private static final int UNBIASED = 0;
  private static final int BIASED = 1;
  private static final int ONE_WAITER = 2;

  /** Unbiased reads since the last write. Opaque and racy: a miscount only moves the next bias. */
  private static final int READS = LWLockStruct.RELEASE_OK;

  /** A revocation reads a line of every backend, and so must be rarer the more there are. */
  private static final int READS_PER_BACKEND_BEFORE_BIAS = 32;

  /** Most holds are far shorter than a sleep and its wake-up. */
  private static final int LOOKS_BEFORE_QUEUING = 8;

  /** Each look takes the lock's line from whoever is using it, so looks are rare. */
  private static final int SPINS_PER_LOOK = 32;

  private final AtomicLWLock real;

  /** A reader's mark, and its complement once it has become a real hold. */
  private final int mark;

  public ReaderBiasedLWLock(Address address) {
    super(address);
    real = new QueueBitLWLock(address);
    mark = address.id() + 1;
    real.addSharedHold();
    // Plain: no backend has seen the lock yet.
    setPlain(BIAS, BIASED);
  }

  @Override
  boolean lock(Backend backend, LockMode mode) {
    if (tryWithoutRevoking(backend, mode) || spin(backend, mode)) {
      return true;
    }
    keepUnbiased(backend);
    boolean atOnce = real.lock(backend, mode);
    getAndAdd(BIAS, -ONE_WAITER);
    return atOnce;
  }

  @Override
  boolean lockOrWait(Backend backend) {
    if (real.tryLock(backend, EXCLUSIVE)) {
      return true;
    }
    keepUnbiased(backend);
    boolean acquired = real.lockOrWait(backend);
    getAndAdd(BIAS, -ONE_WAITER);
    return acquired;
  }

  @Override
  public int waitForVariable(Backend backend, LockVariable variable, int old) {
    return real.waitForVariable(backend, variable, old);
  }

  @Override
  public void updateVariable(Backend backend, LockVariable variable, int value) {
    real.updateVariable(backend, variable, value);
  }

  @Override
  void clearBeforeRelease(Backend backend, LockVariable variable) {
    real.clearBeforeRelease(backend, variable);
  }

  @Override
  boolean tryLock(Backend backend, LockMode mode) {
    boolean acquired = tryWithoutRevoking(backend, mode);
    if (acquired || mode == SHARED) {
      return acquired;
    }
    keepUnbiased(backend);
    acquired = real.tryLock(backend, mode);
    getAndAdd(BIAS, -ONE_WAITER);
    return acquired;
  }

  @Override
  void unlock(Backend backend, LockMode mode) {
    if (mode == EXCLUSIVE) {
      setOpaque(READS, 0);
      real.unlock(backend, mode);
    } else if (isMarked(backend.proc())) {
      unmark(backend);
    } else {
      real.unlock(backend, mode);
    }
  }

  private boolean tryWithoutRevoking(Backend backend, LockMode mode) {
    if (mode == EXCLUSIVE) {
      return real.tryLock(backend, mode);
    }
    // Opaque: only a hint, which mark() confirms.
    if (getOpaque(BIAS) == BIASED && mark(backend)) {
      return true;
    }
    boolean acquired = real.tryLock(backend, mode);
    if (acquired) {
      countRead(backend);
    }
    return acquired;
  }

  /** A backend has one mark, so the inner of two nested reads takes a real hold. */
  private boolean mark(Backend backend) {
    Proc proc = backend.proc();
    if (proc.ownReadMark() != Proc.NO_MARK) {
      return false;
    }
    proc.swapReadMark(mark);
    if (getVolatile(BIAS) == BIASED) {
      return true;
    }
    unmark(backend);
    return false;
  }

  private boolean isMarked(Proc proc) {
    int own = proc.ownReadMark();
    return own == mark || own == ~mark;
  }

  private void unmark(Backend backend) {
    if (backend.proc().swapReadMark(Proc.NO_MARK) == ~mark) {
      real.unlock(backend, SHARED);
    }
  }

  /** Gives up at once on a biased lock, which no amount of waiting frees. */
  private boolean spin(Backend backend, LockMode mode) {
    // Opaque: only a hint.
    for (int looks = 0; looks < LOOKS_BEFORE_QUEUING && getOpaque(BIAS) != BIASED; looks++) {
      for (int spins = 0; spins < SPINS_PER_LOOK; spins++) {
        backend.spin();
      }
      if (real.looksFree(mode) && real.tryLock(backend, mode)) {
        return true;
      }
    }
    return false;
  }

  /** Counts the caller as a waiter. Only the first waiter can find the lock plainly biased. */
  private void keepUnbiased(Backend backend) {
    if (getAndAdd(BIAS, ONE_WAITER) == BIASED) {
      for (int slot = 0; slot < backend.peerCount(); slot++) {
        transferMark(backend, backend.peer(slot).proc());
      }
      getAndAdd(BIAS, -BIASED);
      real.unlock(backend, SHARED);
    }
  }

  /** The hold comes first, since the reader may release it the moment its mark changes. */
  private void transferMark(Backend backend, Proc reader) {
    if (reader.readMark() == mark) {
      real.addSharedHold();
      if (!reader.casReadMark(mark, ~mark)) {
        real.unlock(backend, SHARED);
      }
    }
  }

  /** The caller has a real shared hold, so no writer is in, and the bias may take another. */
  private void countRead(Backend backend) {
    int reads = getOpaque(READS) + 1;
    if (reads < READS_PER_BACKEND_BEFORE_BIAS * backend.peerCount()) {
      setOpaque(READS, reads);
      return;
    }
    setOpaque(READS, 0);
    real.addSharedHold();
    if (compareAndExchange(BIAS, UNBIASED, BIASED) != UNBIASED) {
      real.unlock(backend, SHARED);
    }
  }

  @Override
  void checkStateAtRest() {
    int bias = getVolatile(BIAS);
    requireEqual("L3", "the number of waiters against an LWLock's bias", bias / ONE_WAITER, 0);
    real.checkSharedHoldsAtRest(bias == BIASED ? 1 : 0);
  }
}
