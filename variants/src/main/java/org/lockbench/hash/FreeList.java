package org.lockbench.hash;

import static org.lockbench.hash.Elements.NONE;
import static org.lockbench.shmem.InvariantViolation.require;

import java.util.function.IntConsumer;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.Region;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;
import org.lockbench.spinlock.SpinLock;

/**
 * {@code FreeListData}: one LIFO list and its count of live entries, in 44ca4022's 24 bytes. Every
 * access is plain, and the variant decides which lock guards it. It is its own {@code mutex}, so
 * that locking it follows no pointer.
 */
final class FreeList extends SharedRecord implements SpinLock {
  static final Struct STRUCT = new Struct("FreeListData");
  private static final int MUTEX = STRUCT.field("mutex");
  private static final int LENGTH = STRUCT.field("length (sharded, backend-cache)");
  private static final int ENTRIES = STRUCT.field("nentries", 8);
  private static final int HEAD = STRUCT.field("freeList", 8);

  private final Elements elements;

  FreeList(Address address, Elements elements) {
    super(address);
    this.elements = elements;

    setPlain(HEAD, NONE);
  }

  /** Empty lists, unpadded as PostgreSQL's are. */
  static FreeList[] allocate(SharedMemory memory, String name, Elements elements, int count) {
    return wrap(memory.allocate(name, STRUCT, count, STRUCT.size()), elements);
  }

  static FreeList[] allocatePadded(SharedMemory memory, String name, Elements elements, int count) {
    return wrap(memory.allocatePadded(name, STRUCT, count), elements);
  }

  private static FreeList[] wrap(Region region, Elements elements) {
    return region.map(address -> new FreeList(address, elements)).toArray(FreeList[]::new);
  }

  /** Gives each list an equal run of the elements, and list 0 the remainder too. */
  static void shareOut(Elements elements, FreeList[] lists) {
    int share = elements.count() / lists.length;
    int remainder = elements.count() % lists.length;
    for (int element = elements.count() - 1; element >= 0; element--) {
      lists[element < remainder ? 0 : (element - remainder) / share].push(element);
    }
  }

  @Override
  public boolean tas() {
    return getAndSet(MUTEX, 1) == 0;
  }

  /** Opaque: only a hint, since it is the swap that acquires. */
  @Override
  public boolean tasSpin() {
    return getOpaque(MUTEX) == 0 && tas();
  }

  /** Release: pairs with the next holder's swap. */
  @Override
  public void release() {
    setRelease(MUTEX, 0);
  }

  /** Opaque, and without the lock: a stale answer only makes a circuit miss an element (H4). */
  boolean looksEmpty() {
    return getOpaque(HEAD) == NONE;
  }

  /** Returns {@link Elements#NONE} if the list is empty. */
  int pop() {
    int element = getPlain(HEAD);
    if (element != NONE) {
      setPlain(HEAD, elements.link(element));
    }
    return element;
  }

  void push(int element) {
    elements.setLink(element, getPlain(HEAD));
    setPlain(HEAD, element);
  }

  /** Returns how many it moved, which is fewer than {@code most} if the list ran out. */
  int moveTo(FreeList other, int most) {
    int moved = 0;
    for (; moved < most && getPlain(HEAD) != NONE; moved++) {
      other.push(pop());
    }
    return moved;
  }

  /** Pops an element for a key whose home this is, and counts the entry. */
  int take() {
    int element = pop();
    if (element != NONE) {
      addEntries(1);
    }
    return element;
  }

  /** Undoes {@link #take}. */
  void give(int element) {
    addEntries(-1);
    push(element);
  }

  int entries() {
    return getPlain(ENTRIES);
  }

  void addEntries(int delta) {
    setPlain(ENTRIES, entries() + delta);
  }

  /** Only the variants that need the length keep it, so only they pay for that. */
  int length() {
    return getPlain(LENGTH);
  }

  /** Returns the new length. */
  int addLength(int delta) {
    int length = length() + delta;
    setPlain(LENGTH, length);
    return length;
  }

  /** Returns the true length. */
  int checkAtRest(IntConsumer free) {
    require("H1", getPlain(MUTEX) == 0, "a freelist's spinlock is still held");
    int length = 0;
    for (int element = getPlain(HEAD); element != NONE; element = elements.link(element)) {
      free.accept(element);
      length++;
    }
    return length;
  }
}
