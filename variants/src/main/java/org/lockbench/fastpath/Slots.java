package org.lockbench.fastpath;

import static org.lockbench.shmem.InvariantViolation.require;

import java.util.List;
import org.lockbench.backend.PrivateInts;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/**
 * One backend's fast-path slots, in groups of 16. A slot is a relation and three bits, one for each
 * weak mode, and is free if it has none. Plain: the owner's {@code backendLock} guards them.
 */
final class Slots extends SharedRecord {
  static final int PER_GROUP = 16;

  private static final int NONE = -1;
  private static final int BITS_PER_SLOT = 3;

  /** Modes are numbered from 1, so their masks start at bit 1. */
  private static final int WEAK_MODES = ((1 << BITS_PER_SLOT) - 1) << 1;

  private static final int WORDS_OF_BITS = Long.BYTES / Integer.BYTES;
  private static final int GROUP_SPREAD = 49157;

  private final int groups;

  /** {@code FastPathLocalUseCounts}, for the owner alone. A transfer leaves them too high (R4). */
  private final PrivateInts used;

  Slots(Address address, int groups) {
    super(address);
    this.groups = groups;
    used = new PrivateInts(groups);
  }

  /** Appends the slots' fields, and returns the index of their first word. */
  static int declare(Struct struct, int groups) {
    int first = struct.field("fpLockBits", groups * Long.BYTES);
    struct.field("fpRelId", groups * PER_GROUP * Integer.BYTES);
    return first;
  }

  /** For the owner, without the lock. */
  boolean mayHaveRoom(int relation) {
    return used.get(groupOf(relation)) < PER_GROUP;
  }

  /** For the owner, without the lock. */
  boolean mayHold(int relation) {
    return used.get(groupOf(relation)) > 0;
  }

  /** {@code FastPathGrantRelationLock}. After {@link #mayHaveRoom}, a slot is free (R4). */
  void grant(int relation, RelationMode mode) {
    int group = groupOf(relation);
    long bits = bits(group);
    int slot = find(group, bits, relation);
    if (slot == NONE) {
      slot = PER_GROUP - 1;
      while (modes(bits, slot) != 0) {
        slot--;
      }
      setPlain(idWord(group, slot), relation);
      used.add(group, 1);
    }
    setBits(group, bits | inSlot(slot, mode.bit()));
  }

  /** {@code FastPathUnGrantRelationLock}. Returns false if the hold is in the table. */
  boolean ungrant(int relation, RelationMode mode) {
    int group = groupOf(relation);
    long bits = bits(group);
    int slot = find(group, bits, relation);
    boolean held = slot != NONE && (modes(bits, slot) & mode.bit()) != 0;
    if (held) {
      bits &= ~inSlot(slot, mode.bit());
      setBits(group, bits);
    }
    used.set(group, countUsed(bits));
    return held;
  }

  /** The mask of the modes in which the relation is held here. */
  int modesOf(int relation) {
    int group = groupOf(relation);
    long bits = bits(group);
    int slot = find(group, bits, relation);
    return slot == NONE ? 0 : modes(bits, slot);
  }

  /** Frees the relation's slot, for a backend that has moved its holds to the table. */
  void clear(int relation) {
    int group = groupOf(relation);
    long bits = bits(group);
    setBits(group, bits & ~inSlot(find(group, bits, relation), WEAK_MODES));
  }

  private int find(int group, long bits, int relation) {
    for (int slot = 0; slot < PER_GROUP; slot++) {
      if (modes(bits, slot) != 0 && getPlain(idWord(group, slot)) == relation) {
        return slot;
      }
    }
    return NONE;
  }

  private static int countUsed(long bits) {
    int count = 0;
    for (int slot = 0; slot < PER_GROUP; slot++) {
      count += modes(bits, slot) == 0 ? 0 : 1;
    }
    return count;
  }

  private static int modes(long bits, int slot) {
    return ((int) (bits >>> (slot * BITS_PER_SLOT)) << 1) & WEAK_MODES;
  }

  private static long inSlot(int slot, int modes) {
    return (long) (modes >>> 1) << (slot * BITS_PER_SLOT);
  }

  private int groupOf(int relation) {
    return relation * GROUP_SPREAD & (groups - 1);
  }

  private int idWord(int group, int slot) {
    return groups * WORDS_OF_BITS + group * PER_GROUP + slot;
  }

  private long bits(int group) {
    int word = group * WORDS_OF_BITS;
    return Integer.toUnsignedLong(getPlain(word)) | (long) getPlain(word + 1) << Integer.SIZE;
  }

  private void setBits(int group, long bits) {
    setPlain(group * WORDS_OF_BITS, (int) bits);
    setPlain(group * WORDS_OF_BITS + 1, (int) (bits >>> Integer.SIZE));
  }

  /** Checks R4, and adds the slots' holds to {@code holds}. */
  void checkAtRest(int owner, List<Hold> holds) {
    for (int group = 0; group < groups; group++) {
      long bits = bits(group);
      require("R4", used.get(group) >= countUsed(bits), "a backend has more slots than it counts");
      for (int slot = 0; slot < PER_GROUP; slot++) {
        for (int modes = modes(bits, slot); modes != 0; modes &= modes - 1) {
          long tag = LockTags.ofRelation(getPlain(idWord(group, slot)));
          holds.add(new Hold(owner, tag, RelationMode.lowestIn(modes)));
        }
      }
    }
  }
}
