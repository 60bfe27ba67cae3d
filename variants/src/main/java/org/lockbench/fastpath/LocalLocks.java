package org.lockbench.fastpath;

import static org.lockbench.hash.Elements.NONE;

import java.util.List;
import java.util.stream.IntStream;
import org.lockbench.backend.PrivateInts;
import org.lockbench.hash.HashTable;

/**
 * One backend's private table of LOCALLOCKs: an entry, numbered from 0, for each tag and mode that
 * its transaction has asked for.
 */
final class LocalLocks {
  private static final int SIZE = 0;
  private static final int LOCAL_XID = 1;
  private static final int BUCKETS = 2;

  private static final int TAG_HIGH = 0;
  private static final int TAG_LOW = 1;
  private static final int MODE = 2;
  private static final int HASH = 3;
  private static final int NEXT = 4;
  private static final int HOLDS = 5;
  private static final int PROCLOCK = 6;
  private static final int ENTRY_INTS = 7;

  private final int capacity;
  private final int bucketMask;
  private final int firstEntry;
  private final PrivateInts ints;

  LocalLocks(int capacity) {
    this.capacity = capacity;
    int buckets = Integer.highestOneBit(2 * capacity);
    bucketMask = buckets - 1;
    firstEntry = BUCKETS + buckets;
    ints = new PrivateInts(firstEntry + capacity * ENTRY_INTS);
    for (int bucket = 0; bucket < buckets; bucket++) {
      ints.set(bucketOf(bucket), NONE);
    }
  }

  int size() {
    return ints.get(SIZE);
  }

  int nextLocalXid() {
    return ints.add(LOCAL_XID, 1);
  }

  /** The entry, or {@code NONE}. */
  int find(long tag, RelationMode mode) {
    int entry = ints.get(bucketOf(HashTable.hash(tag)));
    while (entry != NONE && (tag(entry) != tag || get(entry, MODE) != mode.number)) {
      entry = get(entry, NEXT);
    }
    return entry;
  }

  /** Finds the entry, or makes one without holds. */
  int enter(long tag, RelationMode mode) {
    int entry = find(tag, mode);
    if (entry != NONE) {
      return entry;
    }
    if (size() == capacity) {
      throw new IllegalStateException(
          "a transaction may ask for at most " + capacity + " different locks");
    }
    int hash = HashTable.hash(tag);
    entry = ints.add(SIZE, 1) - 1;
    set(entry, TAG_HIGH, (int) (tag >>> Integer.SIZE));
    set(entry, TAG_LOW, (int) tag);
    set(entry, MODE, mode.number);
    set(entry, HASH, hash);
    set(entry, NEXT, ints.get(bucketOf(hash)));
    set(entry, HOLDS, 0);
    set(entry, PROCLOCK, NONE);
    ints.set(bucketOf(hash), entry);
    return entry;
  }

  void clear() {
    for (int entry = size() - 1; entry >= 0; entry--) {
      ints.set(bucketOf(hash(entry)), NONE);
    }
    ints.set(SIZE, 0);
  }

  long tag(int entry) {
    return (long) get(entry, TAG_HIGH) << Integer.SIZE
        | Integer.toUnsignedLong(get(entry, TAG_LOW));
  }

  RelationMode mode(int entry) {
    return RelationMode.numbered(get(entry, MODE));
  }

  int hash(int entry) {
    return get(entry, HASH);
  }

  boolean isHeld(int entry) {
    return get(entry, HOLDS) > 0;
  }

  /** Returns the new number of acquisitions. */
  int addHolds(int entry, int delta) {
    return ints.add(indexOf(entry, HOLDS), delta);
  }

  /** {@code NONE} for a lock granted by the fast path. It is stale unless the entry is held. */
  int proclock(int entry) {
    return get(entry, PROCLOCK);
  }

  void setProclock(int entry, int proclock) {
    set(entry, PROCLOCK, proclock);
  }

  List<Hold> holdsAtRest(int slot) {
    return IntStream.range(0, size())
        .filter(this::isHeld)
        .mapToObj(entry -> new Hold(slot, tag(entry), mode(entry)))
        .toList();
  }

  private int bucketOf(int hash) {
    return BUCKETS + (hash & bucketMask);
  }

  private int get(int entry, int field) {
    return ints.get(indexOf(entry, field));
  }

  private void set(int entry, int field, int value) {
    ints.set(indexOf(entry, field), value);
  }

  private int indexOf(int entry, int field) {
    return firstEntry + entry * ENTRY_INTS + field;
  }
}
