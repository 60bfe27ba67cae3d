package org.lockbench.sinval;

import org.lockbench.backend.Backend;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;
import org.lockbench.spinlock.TtasSpinLock;

/**
 * The ring's counters. Accesses are plain: SInvalWriteLock guards them, and receivers read only
 * {@code maxMsgNum}, under a spinlock that is there purely as a barrier.
 */
final class QueueHeader extends SharedRecord {
  static final Struct STRUCT = new Struct("SISeg");
  private static final int MIN = STRUCT.field("minMsgNum");
  private static final int MAX = STRUCT.field("maxMsgNum");
  private static final int NEXT_THRESHOLD = STRUCT.field("nextThreshold");
  private static final int MSGNUM_LOCK = STRUCT.field("msgnumLock");

  private final TtasSpinLock msgnumLock;

  QueueHeader(Address address) {
    super(address);
    msgnumLock = new TtasSpinLock(address.plus(MSGNUM_LOCK));
  }

  int min() {
    return getPlain(MIN);
  }

  int max() {
    return getPlain(MAX);
  }

  int backlog() {
    return max() - min();
  }

  /** Needs both LWLocks exclusively. */
  void setRange(int min, int max) {
    setPlain(MIN, min);
    setPlain(MAX, max);
  }

  /** Makes the messages below {@code max} visible to {@link #publishedMax}. */
  void publishMax(Backend sender, int max) {
    msgnumLock.acquire(sender);
    setPlain(MAX, max);
    msgnumLock.release();
  }

  int publishedMax(Backend receiver) {
    msgnumLock.acquire(receiver);
    int max = max();
    msgnumLock.release();
    return max;
  }

  int nextThreshold() {
    return getPlain(NEXT_THRESHOLD);
  }

  void setNextThreshold(int backlog) {
    setPlain(NEXT_THRESHOLD, backlog);
  }

  boolean isUnlocked() {
    return msgnumLock.isFree();
  }
}
