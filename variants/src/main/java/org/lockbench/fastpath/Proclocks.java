package org.lockbench.fastpath;

import static org.lockbench.hash.Elements.NONE;

import org.lockbench.hash.HashTable;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/**
 * The PROCLOCKs, by element number. Each is on its backend's list for its partition. Plain: that
 * partition's lock guards it.
 */
final class Proclocks extends SharedRecord {
  static final Struct STRUCT = HashTable.element("PROCLOCK");

  static {
    STRUCT.field("(rest of tag)");
  }

  private static final int HOLD_MASK = STRUCT.field("holdMask");

  static {
    STRUCT.field("releaseMask, lockLink (unused)", 20);
  }

  private static final int PREVIOUS = STRUCT.field("procLink.prev", 8);
  private static final int NEXT = STRUCT.field("procLink.next", 8);
  private static final int STRIDE_WORDS = STRUCT.size() / Integer.BYTES;

  Proclocks(HashTable table) {
    super(table.firstElement());
  }

  int holdMask(int proclock) {
    return getPlain(proclock * STRIDE_WORDS + HOLD_MASK);
  }

  void setHoldMask(int proclock, int mask) {
    setPlain(proclock * STRIDE_WORDS + HOLD_MASK, mask);
  }

  int next(int proclock) {
    return getPlain(proclock * STRIDE_WORDS + NEXT);
  }

  void link(int proclock, LockProc owner, int partition) {
    int first = owner.firstProclock(partition);
    setPlain(proclock * STRIDE_WORDS + PREVIOUS, NONE);
    setPlain(proclock * STRIDE_WORDS + NEXT, first);
    if (first != NONE) {
      setPlain(first * STRIDE_WORDS + PREVIOUS, proclock);
    }
    owner.setFirstProclock(partition, proclock);
  }

  void unlink(int proclock, LockProc owner, int partition) {
    int previous = getPlain(proclock * STRIDE_WORDS + PREVIOUS);
    int next = next(proclock);
    if (previous == NONE) {
      owner.setFirstProclock(partition, next);
    } else {
      setPlain(previous * STRIDE_WORDS + NEXT, next);
    }
    if (next != NONE) {
      setPlain(next * STRIDE_WORDS + PREVIOUS, previous);
    }
  }
}
