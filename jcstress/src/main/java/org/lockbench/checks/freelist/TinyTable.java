package org.lockbench.checks.freelist;

import static org.lockbench.hash.Elements.NONE;
import static org.lockbench.hash.FreelistSubject.FREELIST;
import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.shmem.InvariantViolation.require;

import java.util.HashMap;
import java.util.Map;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.catalog.Trait;
import org.lockbench.checks.UnderTest;
import org.lockbench.hash.Freelists;
import org.lockbench.hash.HashTable;
import org.lockbench.shmem.SharedMemory;

/**
 * A table in which each backend has a partition to itself. It then needs no partition lock, and the
 * backends meet only in the freelists.
 */
final class TinyTable {
  static final int ELEMENT_BYTES = 32;

  private static final int PARTITIONS = 4;
  private static final int KEYS_PER_BACKEND = 16;

  private final HashTable table;
  private final int capacity;
  private final int homeStride;
  private final boolean mayStrand = variantStrands();

  /** For each backend, a bit for each of its keys that should be in the table. */
  private final int[] entered;

  TinyTable(SharedMemory memory, Backends backends, int capacity, int cacheSize) {
    this(memory, backends, capacity, cacheSize, /* homeStride= */ 1);
  }

  /** The backends' hashes lie {@code homeStride} apart, so they share a home among that many. */
  TinyTable(SharedMemory memory, Backends backends, int capacity, int cacheSize, int homeStride) {
    this.capacity = capacity;
    this.homeStride = homeStride;
    entered = new int[backends.count()];
    Freelists.Settings settings = settings(backends, PARTITIONS * homeStride, cacheSize);
    table =
        new HashTable(
            memory, "tiny", capacity, ELEMENT_BYTES, UnderTest.factory(FREELIST), settings);
  }

  static Freelists.Settings settings(Backends backends, int partitions, int cacheSize) {
    return new Freelists.Settings(
        backends.count(),
        partitions,
        UnderTest.factory(LWLOCK),
        /* shards= */ 2,
        /* batch= */ 1,
        cacheSize);
  }

  static boolean variantStrands() {
    return UnderTest.variant(FREELIST).traits().contains(Trait.STRANDS_MEMORY);
  }

  boolean mayStrand() {
    return mayStrand;
  }

  /** Counts down, so that list 0 is near even with 32 lists: there it has all the elements. */
  private int hash(Backend backend) {
    return homeStride == 1 ? -backend.slot() : -backend.slot() * homeStride - 1;
  }

  private static int key(int slot, int number) {
    return slot * KEYS_PER_BACKEND + number;
  }

  /** Tells whether an element was found. */
  boolean enter(Backend backend, int number) {
    int key = key(backend.slot(), number);
    int element = table.enter(backend, hash(backend), key);
    if (element == NONE) {
      return false;
    }
    table.setValue(element, key);
    entered[backend.slot()] |= 1 << number;
    return true;
  }

  void remove(Backend backend, int number) {
    boolean expected = isEntered(backend, number);
    boolean found = table.remove(backend, hash(backend), key(backend.slot(), number));
    require("H3", found == expected, "a key came or went without its backend");
    entered[backend.slot()] &= ~(1 << number);
  }

  private boolean isEntered(Backend backend, int number) {
    return (entered[backend.slot()] & (1 << number)) != 0;
  }

  /** Enters some keys, removes them, and enters one more. Any entry may find no element (H4). */
  void churn(Backend backend, int keys) {
    for (int number = 0; number < keys; number++) {
      enter(backend, number);
    }
    for (int number = 0; number < keys; number++) {
      remove(backend, number);
    }
    enter(backend, keys);
  }

  /** Checks H1 and H2, and tells whether the table has just the entries that were left in it. */
  boolean isIntact() {
    Map<Long, Integer> expected = new HashMap<>();
    for (int slot = 0; slot < entered.length; slot++) {
      for (int number = 0; number < KEYS_PER_BACKEND; number++) {
        if ((entered[slot] & (1 << number)) != 0) {
          expected.put((long) key(slot, number), key(slot, number));
        }
      }
    }
    return table.checkAtRest().equals(expected);
  }

  /** Tells whether a lone backend can use every element left, if the variant promises that. */
  boolean canBeFilledBy(Backend backend) {
    int room = capacity;
    for (int keys : entered) {
      room -= Integer.bitCount(keys);
    }
    int filled = 0;
    while (filled < room && enter(backend, KEYS_PER_BACKEND - 1 - filled)) {
      filled++;
    }
    return filled == room || mayStrand();
  }

  void checkAtRest(Backend filler) {
    require("H3", isIntact(), "the table's entries are not those that were entered");
    require("H4", canBeFilledBy(filler), "a lone backend could not reach every free element");
    require("H3", isIntact(), "filling the table damaged its entries");
    for (int number = 0; number < KEYS_PER_BACKEND; number++) {
      boolean found = table.find(hash(filler), key(filler.slot(), number)) != NONE;
      require("H3", found == isEntered(filler, number), "a lookup missed a key, or invented one");
    }
  }
}
