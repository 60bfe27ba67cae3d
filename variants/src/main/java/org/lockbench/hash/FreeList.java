package org.lockbench.hash;

import static org.lockbench.hash.Elements.NONE;
import static org.lockbench.shmem.InvariantViolation.require;

import java.util.function.IntConsumer;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;
import org.lockbench.spinlock.TtasSpinLock;

/**
 * {@code FreeListData}: one LIFO list and its count of live entries, in 44ca4022's 24 bytes. Every
 * access is plain, and the variant decides which lock guards it.
 */
final class FreeList extends SharedRecord {
  private static final Struct STRUCT = new Struct("FreeListData");
  private static final int MUTEX = STRUCT.field("mutex");
  private static final int LENGTH = STRUCT.field("length (sharded)");
  private static final int ENTRIES = STRUCT.field("nentries", 8);
  private static final int HEAD = STRUCT.field("freeList", 8);

  final TtasSpinLock mutex;
  private final Elements elements;

  private FreeList(Address address, Elements elements) {
    super(address);
    this.elements = elements;
    mutex = new TtasSpinLock(address.plus(MUTEX));
    setPlain(HEAD, NONE);
  }

  /** Empty lists, unpadded as PostgreSQL's are. */
  static FreeList[] allocate(SharedMemory memory, String name, Elements elements, int count) {
    return memory
        .allocate(name, STRUCT, count, STRUCT.size())
        .map(address -> new FreeList(address, elements))
        .toArray(FreeList[]::new);
  }

  /** Gives each list an equal run of the elements, and list 0 the remainder too. */
  static void shareOut(Elements elements, FreeList[] lists) {
    int share = elements.count() / lists.length;
    int remainder = elements.count() % lists.length;
    for (int element = elements.count() - 1; element >= 0; element--) {
      lists[element < remainder ? 0 : (element - remainder) / share].push(element);
    }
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

  /** Only {@code sharded} keeps the length, so only it pays for that. */
  int length() {
    return getPlain(LENGTH);
  }

  void addLength(int delta) {
    setPlain(LENGTH, length() + delta);
  }

  void checkAtRest(IntConsumer free) {
    require("H1", mutex.isFree(), "a freelist's spinlock is still held");
    for (int element = getPlain(HEAD); element != NONE; element = elements.link(element)) {
      free.accept(element);
    }
  }
}
