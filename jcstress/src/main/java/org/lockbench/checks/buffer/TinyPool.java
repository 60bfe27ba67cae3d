package org.lockbench.checks.buffer;

import static org.lockbench.buffer.MappingSubject.MAPPING;
import static org.lockbench.buffer.SweepSubject.SWEEP;
import static org.lockbench.descriptor.DescriptorSubject.DESCRIPTOR;
import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.pin.PinSubject.PIN;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.List;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.buffer.BufferPool;
import org.lockbench.buffer.Generation;
import org.lockbench.buffer.NoUnpinnedBuffersException;
import org.lockbench.buffer.Sweep;
import org.lockbench.checks.UnderTest;
import org.lockbench.descriptor.BufferState;
import org.lockbench.hash.HashTable;
import org.lockbench.hash.SingleSpinlockFreelist;
import org.lockbench.lwlock.LWLock;
import org.lockbench.shmem.SharedMemory;

/**
 * A full pool over four pages, each of which counts its updates. Pages A and D share a chain, and B
 * and C share one in another partition: so replacing A by C and B by D lock in opposite directions.
 */
final class TinyPool {
  static final int A = 0;
  static final int B = 1;
  static final int C = 2;
  static final int D = 3;
  static final int PAGES = 4;

  /** No buffer was unpinned, which is legal while the other backends hold theirs (W3). */
  static final int FAILED = -1;

  private static final int DETOUR = 100;
  private static final int[] BLOCKS = {4, 6, 21, 5};

  static {
    requireSharedChain(A, D);
    requireSharedChain(B, C);
  }

  private final BufferPool pool;

  /** By backend and page. */
  private final int[][] updates;

  /** The buffers hold the first pages, in order. */
  TinyPool(SharedMemory memory, Backends backends, int buffers) {
    this(memory, backends, buffers, UnderTest.factory(SWEEP), Generation.UP_TO_9_5);
  }

  TinyPool(
      SharedMemory memory,
      Backends backends,
      int buffers,
      Sweep.Factory sweep,
      Generation generation) {
    this(memory, backends, buffers, sweep, generation, UnderTest.factory(LWLOCK));
  }

  TinyPool(
      SharedMemory memory,
      Backends backends,
      int buffers,
      Sweep.Factory sweep,
      Generation generation,
      LWLock.Factory lwlocks) {
    BufferPool.Parts parts =
        new BufferPool.Parts(
            UnderTest.factory(MAPPING),
            sweep,
            UnderTest.factory(PIN),
            UnderTest.factory(DESCRIPTOR),
            lwlocks,
            SingleSpinlockFreelist::new);
    BufferPool.Shape shape = new BufferPool.Shape(buffers, List.of(BLOCKS[C] + 1), 1, 0);
    pool = new BufferPool(memory, backends, parts, shape, generation);
    updates = new int[backends.count()][PAGES];
    for (int page = 0; page < buffers; page++) {
      pool.unpin(backends.get(0), pool.read(backends.get(0), tag(page)));
    }
  }

  private static void requireSharedChain(int page, int other) {
    if ((byte) HashTable.hash(tag(page)) != (byte) HashTable.hash(tag(other))) {
      throw new IllegalStateException("the hash has changed: choose other blocks");
    }
  }

  private static long tag(int page) {
    return BufferPool.tag(0, BLOCKS[page]);
  }

  /** Returns the number of earlier updates, or {@link #FAILED}. */
  int update(Backend backend, int page) {
    return update(backend, page, () -> {});
  }

  /** An update that passes through a count that no reader may see. */
  int updateByDetour(Backend backend, int page) {
    return update(backend, page, DETOUR, () -> {});
  }

  /** Returns the number of updates so far, or {@link #FAILED}. */
  int look(Backend backend, int page) {
    try {
      return pool.readWord(backend, tag(page), 0, /* holdTime= */ 0);
    } catch (NoUnpinnedBuffersException e) {
      return FAILED;
    }
  }

  /** Uses a page until its usage count can rise no further. */
  void heat(Backend backend, int page) {
    for (int use = 0; use < BufferState.MAX_USAGE; use++) {
      touch(backend, page);
    }
  }

  /** Runs {@code whileLocked} under the page's exclusive content lock. */
  int update(Backend backend, int page, Runnable whileLocked) {
    return update(backend, page, /* detour= */ 0, whileLocked);
  }

  private int update(Backend backend, int page, int detour, Runnable whileLocked) {
    int buffer = pin(backend, page);
    if (buffer == FAILED) {
      return FAILED;
    }
    pool.lockContent(backend, buffer, EXCLUSIVE);
    int earlier = pool.word(buffer, 0);
    pool.addToWord(buffer, 0, 1 + detour);
    if (detour != 0) {
      pool.addToWord(buffer, 0, -detour);
    }
    pool.markDirty(backend, buffer);
    whileLocked.run();
    pool.unlockContent(backend, buffer, EXCLUSIVE);
    unpin(backend, buffer, page);
    updates[backend.slot()][page]++;
    return earlier;
  }

  /** Updates the page if it can get the cleanup lock without waiting. */
  void prune(Backend backend, int page) {
    int buffer = pin(backend, page);
    if (pool.tryLockForCleanup(backend, buffer)) {
      pool.addToWord(buffer, 0, 1);
      pool.markDirty(backend, buffer);
      pool.unlockAndUnpin(backend, buffer, EXCLUSIVE);
      updates[backend.slot()][page]++;
    } else {
      unpin(backend, buffer, page);
    }
  }

  /** Pins the page and lets it go, without locking it. */
  void touch(Backend backend, int page) {
    int buffer = pin(backend, page);
    if (buffer != FAILED) {
      unpin(backend, buffer, page);
    }
  }

  private int pin(Backend backend, int page) {
    try {
      int buffer = pool.read(backend, tag(page));
      pool.checkPage(buffer, tag(page));
      return buffer;
    } catch (NoUnpinnedBuffersException e) {
      return FAILED;
    }
  }

  private void unpin(Backend backend, int buffer, int page) {
    pool.checkPage(buffer, tag(page));
    pool.unpin(backend, buffer);
  }

  void checkAtRest() {
    pool.checkAtRest();
    for (int page = 0; page < PAGES; page++) {
      int made = 0;
      for (int[] byBackend : updates) {
        made += byBackend[page];
      }
      requireEqual("M3", "a page's count of updates", pool.wordAtRest(tag(page), 0), made);
    }
  }
}
