package org.lockbench.fastpath;

import static org.lockbench.backend.Backend.NONE;
import static org.lockbench.shmem.InvariantViolation.require;

import java.util.List;
import org.lockbench.hash.HashTable;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/** The LOCKs, by element number. Plain: a LOCK's partition lock guards it. */
final class Locks extends SharedRecord {
  private static final int MAX_LOCKMODES = 10;

  static final Struct STRUCT = HashTable.element("LOCK");

  static {
    STRUCT.field("(rest of tag)");
  }

  private static final int GRANT_MASK = STRUCT.field("grantMask");
  private static final int WAIT_MASK = STRUCT.field("waitMask");

  static {
    STRUCT.field("procLocks (unused)", 16);
  }

  private static final int FIRST_WAITER = STRUCT.field("waitProcs.head", 8);
  private static final int LAST_WAITER = STRUCT.field("waitProcs.tail", 16);
  private static final int REQUESTED = STRUCT.field("requested", MAX_LOCKMODES * Integer.BYTES);
  private static final int ALL_REQUESTED = STRUCT.field("nRequested");
  private static final int GRANTED = STRUCT.field("granted", MAX_LOCKMODES * Integer.BYTES);
  private static final int ALL_GRANTED = STRUCT.field("nGranted");
  private static final int STRIDE_WORDS = STRUCT.size() / Integer.BYTES;

  Locks(HashTable table) {
    super(table.firstElement());
  }

  /**
   * A LOCK is removed only when its masks and counts are back at zero, so they need no clearing.
   */
  void initialise(int lock) {
    setFirstWaiter(lock, NONE);
    setLastWaiter(lock, NONE);
  }

  void addRequests(int lock, RelationMode mode, int delta) {
    add(lock, REQUESTED + mode.number, delta);
    add(lock, ALL_REQUESTED, delta);
  }

  boolean isRequested(int lock) {
    return get(lock, ALL_REQUESTED) > 0;
  }

  /** {@code GrantLock}. */
  void grant(int lock, RelationMode mode) {
    add(lock, ALL_GRANTED, 1);
    set(lock, GRANT_MASK, get(lock, GRANT_MASK) | mode.bit());
    if (add(lock, GRANTED + mode.number, 1) == get(lock, REQUESTED + mode.number)) {
      set(lock, WAIT_MASK, get(lock, WAIT_MASK) & ~mode.bit());
    }
  }

  /** {@code UnGrantLock}. */
  void ungrant(int lock, RelationMode mode) {
    addRequests(lock, mode, -1);
    add(lock, ALL_GRANTED, -1);
    if (add(lock, GRANTED + mode.number, -1) == 0) {
      set(lock, GRANT_MASK, get(lock, GRANT_MASK) & ~mode.bit());
    }
  }

  /** {@code LockCheckConflicts}: the asker's own holds, in {@code holdMask}, do not count. */
  boolean conflictsWithHolder(int lock, RelationMode mode, int holdMask) {
    for (int held = get(lock, GRANT_MASK) & mode.conflicts; held != 0; held &= held - 1) {
      int number = Integer.numberOfTrailingZeros(held);
      if (get(lock, GRANTED + number) > (holdMask >>> number & 1)) {
        return true;
      }
    }
    return false;
  }

  boolean conflictsWithWaiter(int lock, RelationMode mode) {
    return (get(lock, WAIT_MASK) & mode.conflicts) != 0;
  }

  void markAwaited(int lock, RelationMode mode) {
    set(lock, WAIT_MASK, get(lock, WAIT_MASK) | mode.bit());
  }

  int firstWaiter(int lock) {
    return get(lock, FIRST_WAITER);
  }

  void setFirstWaiter(int lock, int slot) {
    set(lock, FIRST_WAITER, slot);
  }

  int lastWaiter(int lock) {
    return get(lock, LAST_WAITER);
  }

  void setLastWaiter(int lock, int slot) {
    set(lock, LAST_WAITER, slot);
  }

  /** Checks R5 and R6 against the holds that this LOCK's PROCLOCKs show. */
  void checkAtRest(int lock, List<Hold> holds) {
    int[] counts = new int[MAX_LOCKMODES];
    int mask = 0;
    for (Hold hold : holds) {
      counts[hold.mode().number]++;
      mask |= hold.mode().bit();
    }
    boolean right = get(lock, GRANT_MASK) == mask;
    right &= get(lock, ALL_GRANTED) == holds.size() && get(lock, ALL_REQUESTED) == holds.size();
    for (int number = 0; number < MAX_LOCKMODES; number++) {
      right &= get(lock, GRANTED + number) == counts[number];
      right &= get(lock, REQUESTED + number) == counts[number];
    }
    require("R5", right, "a LOCK's counts differ from its PROCLOCKs");
    boolean noWaiters = firstWaiter(lock) == NONE && lastWaiter(lock) == NONE;
    require("R6", noWaiters && get(lock, WAIT_MASK) == 0, "a LOCK still has waiters");
  }

  private int get(int lock, int field) {
    return getPlain(lock * STRIDE_WORDS + field);
  }

  private void set(int lock, int field, int value) {
    setPlain(lock * STRIDE_WORDS + field, value);
  }

  private int add(int lock, int field, int delta) {
    int sum = get(lock, field) + delta;
    set(lock, field, sum);
    return sum;
  }
}
