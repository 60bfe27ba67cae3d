package org.lockbench.hash;

import static org.lockbench.hash.Elements.NONE;
import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.lockbench.backend.Backend;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.InvariantViolation;
import org.lockbench.shmem.Region;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.Struct;

/**
 * A chained table of fixed capacity, from a {@code long} to an {@code int}. It locks no chain
 * itself: the caller holds the lock of the hash's {@link #partition}, exclusively for any change.
 */
public final class HashTable {
  /** The value of an entry that has just been made. */
  public static final int UNSET = Integer.MIN_VALUE;

  private static final int MAX_CAPACITY = 1 << 24;
  private static final int MAX_CIRCUITS = 100;

  /** There is a bucket for every element, so hardly any chain is this long. */
  private static final int MAX_UNLOCKED_STEPS = 8;

  private final HashHeader header;
  private final Buckets buckets;
  private final Address firstElement;
  private final Elements elements;
  private final Freelists freelists;
  private final int partitionMask;

  /**
   * An empty table.
   *
   * @param elementBytes the size of PostgreSQL's element, which decides how many share a line
   */
  public HashTable(
      SharedMemory memory,
      String name,
      int capacity,
      int elementBytes,
      Freelists.Factory variant,
      Freelists.Settings settings) {
    this(memory, name, capacity, Elements.STRUCT, elementBytes, variant, settings);
  }

  /** An empty table whose elements have further fields, declared on an {@link #element}. */
  public HashTable(
      SharedMemory memory,
      Struct element,
      int capacity,
      Freelists.Factory variant,
      Freelists.Settings settings) {
    this(memory, element.name(), capacity, element, element.size(), variant, settings);
  }

  private HashTable(
      SharedMemory memory,
      String name,
      int capacity,
      Struct element,
      int elementBytes,
      Freelists.Factory variant,
      Freelists.Settings settings) {
    if (capacity < 1 || capacity > MAX_CAPACITY) {
      throw new IllegalArgumentException(
          "the " + name + " table can hold 1 to " + MAX_CAPACITY + " entries, not " + capacity);
    }
    // With at least a bucket for each partition, no chain spans two.
    int bucketCount = Math.max(Integer.highestOneBit(2 * capacity - 1), settings.partitions());
    buckets = new Buckets(memory, name + " bucket", bucketCount);
    Region region = memory.allocate(name + " element", element, capacity, elementBytes);
    firstElement = region.start();
    elements = new Elements(region);
    freelists = variant.create(memory, elements, settings);
    header =
        freelists instanceof SingleSpinlockFreelist single
            ? single.header
            : HashHeader.allocate(memory, name + " header", 0);
    header.setBucketCount(bucketCount);
    partitionMask = settings.partitions() - 1;
  }

  /** A new struct that begins with the fields which the table itself keeps in an element. */
  public static Struct element(String name) {
    return Elements.STRUCT.extend(name);
  }

  /** Where element 0 lies, for the caller's view of its own fields. The others follow it. */
  public Address firstElement() {
    return firstElement;
  }

  /** MurmurHash3's finaliser, so that neighbouring keys land in unrelated partitions. */
  public static int hash(long key) {
    long mixed = (key ^ (key >>> 33)) * 0xFF51AFD7ED558CCDL;
    mixed = (mixed ^ (mixed >>> 33)) * 0xC4CEB9FE1A85EC53L;
    return (int) (mixed ^ (mixed >>> 33));
  }

  public int partition(int hash) {
    return hash & partitionMask;
  }

  /** {@code HASH_FIND}: the key's element, or {@link Elements#NONE}. */
  public int find(int hash, long key) {
    int element = buckets.head(header.bucketOf(hash));
    while (element != NONE && !holds(element, hash, key)) {
      element = elements.link(element);
    }
    return element;
  }

  /**
   * {@link #find} without the partition lock, for a caller that can verify the answer. The reads
   * race with changes and order nothing. An element may be recycled under them and lead into any
   * list, hence the bound, but every word still holds something that was once stored in it.
   *
   * @return {@link #UNSET}, zero, or a value that this or some other key has had
   */
  public int guessValue(int hash, long key) {
    int element = buckets.peekHead(header.bucketOf(hash));
    for (int step = 0; element != NONE && step < MAX_UNLOCKED_STEPS; step++) {
      if (elements.peekKey(element) == key) {
        return elements.peekValue(element);
      }
      element = elements.peekLink(element);
    }
    return UNSET;
  }

  /**
   * {@code HASH_ENTER_NULL}: the key's element, which holds {@link #UNSET} if it is new, or {@link
   * Elements#NONE} if the freelists had none to give.
   */
  public int enter(Backend backend, int hash, long key) {
    int last = NONE;
    int element = buckets.head(header.bucketOf(hash));
    for (; element != NONE; element = elements.link(element)) {
      if (holds(element, hash, key)) {
        return element;
      }
      last = element;
    }
    element = freelists.take(backend, hash);
    if (element != NONE) {
      linkAfter(hash, last, element);
      elements.setLink(element, NONE);
      elements.setKey(element, hash, key);
      elements.setValue(element, UNSET);
    }
    return element;
  }

  /**
   * {@link #enter} for a caller that sized the table so that an element is free. A circuit can
   * still miss it (H4), where PostgreSQL would have had spare shared memory: this goes round again.
   */
  public int enterReserved(Backend backend, int hash, long key) {
    int element = NONE;
    for (int circuit = 0; element == NONE && circuit < MAX_CIRCUITS; circuit++) {
      element = enter(backend, hash, key);
    }
    return element;
  }

  /** {@code HASH_REMOVE}. Returns whether the key was there. */
  public boolean remove(Backend backend, int hash, long key) {
    int previous = NONE;
    int element = buckets.head(header.bucketOf(hash));
    for (; element != NONE; element = elements.link(element)) {
      if (holds(element, hash, key)) {
        linkAfter(hash, previous, elements.link(element));
        freelists.give(backend, hash, element);
        return true;
      }
      previous = element;
    }
    return false;
  }

  public int hashOf(int element) {
    return elements.hash(element);
  }

  public long key(int element) {
    return elements.key(element);
  }

  public int value(int element) {
    return elements.value(element);
  }

  public void setValue(int element, int value) {
    elements.setValue(element, value);
  }

  private boolean holds(int element, int hash, long key) {
    return elements.hash(element) == hash && elements.key(element) == key;
  }

  private void linkAfter(int hash, int previous, int element) {
    if (previous == NONE) {
      buckets.setHead(header.bucketOf(hash), element);
    } else {
      elements.setLink(previous, element);
    }
  }

  /** Checks H1 to H3, and returns the entries. */
  public Map<Long, Integer> checkAtRest() {
    BitSet seen = new BitSet(elements.count());
    Map<Long, Integer> entries = new HashMap<>();
    IntStream.Builder liveHashes = IntStream.builder();
    for (int bucket = 0; bucket < buckets.count(); bucket++) {
      for (int element = buckets.head(bucket); element != NONE; element = elements.link(element)) {
        visit(seen, element);
        requireEqual("H3", "an entry's bucket", bucket, header.bucketOf(hashOf(element)));
        require("H3", entries.put(key(element), value(element)) == null, "a key is there twice");
        liveHashes.add(hashOf(element));
      }
    }
    freelists.checkAtRest(element -> visit(seen, element), liveHashes.build().toArray());
    requireEqual("H1", "the number of elements on a list", seen.cardinality(), elements.count());
    return entries;
  }

  /** Throwing at the second visit also ends the walk of a list that has become a ring. */
  private static void visit(BitSet seen, int element) {
    if (seen.get(element)) {
      throw new InvariantViolation("H1", "element " + element + " is listed twice");
    }
    seen.set(element);
  }
}
