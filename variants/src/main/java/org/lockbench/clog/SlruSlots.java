package org.lockbench.clog;

import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/**
 * What the SLRU knows about each buffer, in parallel arrays as in PostgreSQL. Page numbers and
 * states are plain, since they change only under the bank's exclusive lock. The rest is opaque,
 * since holders of the shared lock write it too.
 */
final class SlruSlots extends SharedRecord {
  static final int EMPTY = 0;
  static final int READING = 1;
  static final int VALID = 2;
  static final int WRITING = 3;

  private static final int CLOCKS = 0;

  private final int states;
  private final int dirtyFlags;
  private final int pageNumbers;
  private final int stamps;

  SlruSlots(SharedMemory memory, int buffers, int banks) {
    super(memory.allocate("CLOG SlruShared", struct(buffers, banks)));
    states = CLOCKS + banks;
    dirtyFlags = states + buffers;
    pageNumbers = dirtyFlags + buffers;
    stamps = pageNumbers + buffers;
  }

  private static Struct struct(int buffers, int banks) {
    Struct struct = new Struct("SlruSharedData");
    struct.field("cur_lru_count", banks * Integer.BYTES);
    struct.field("page_status", buffers * Integer.BYTES);
    struct.field("page_dirty", buffers * Integer.BYTES);
    struct.field("page_number", buffers * Integer.BYTES);
    struct.field("page_lru_count", buffers * Integer.BYTES);
    return struct;
  }

  int state(int slot) {
    return getPlain(states + slot);
  }

  void setState(int slot, int state) {
    setPlain(states + slot, state);
  }

  int page(int slot) {
    return getPlain(pageNumbers + slot);
  }

  void assign(int slot, int page, int state) {
    setPlain(pageNumbers + slot, page);
    setState(slot, state);
  }

  boolean isDirty(int slot) {
    return getOpaque(dirtyFlags + slot) != 0;
  }

  void setDirty(int slot, boolean dirty) {
    setOpaque(dirtyFlags + slot, dirty ? 1 : 0);
  }

  /** {@code SlruRecentlyUsed}. Sharers race here on purpose: at worst a victim is chosen badly. */
  void touch(int bank, int slot) {
    int clock = getOpaque(CLOCKS + bank);
    if (getOpaque(stamps + slot) != clock) {
      setOpaque(CLOCKS + bank, clock + 1);
      setOpaque(stamps + slot, clock + 1);
    }
  }

  /** Returns the time before the tick, after which the next touch of any page counts. */
  int tick(int bank) {
    int clock = getOpaque(CLOCKS + bank);
    setOpaque(CLOCKS + bank, clock + 1);
    return clock;
  }

  /** Ticks since the last touch. It repairs a stamp that racing sharers left in the future. */
  int age(int slot, int now) {
    int age = now - getOpaque(stamps + slot);
    if (age < 0) {
      setOpaque(stamps + slot, now);
    }
    return Math.max(age, 0);
  }
}
