package org.lockbench.buffer;

import static org.lockbench.descriptor.BufferState.DIRTY;
import static org.lockbench.descriptor.BufferState.IO_IN_PROGRESS;
import static org.lockbench.descriptor.BufferState.TAG_VALID;
import static org.lockbench.descriptor.BufferState.VALID;
import static org.lockbench.descriptor.BufferState.has;
import static org.lockbench.descriptor.BufferState.refcount;
import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.backend.Event;
import org.lockbench.descriptor.DescriptorLayout;
import org.lockbench.hash.Freelists;
import org.lockbench.lwlock.LWLock;
import org.lockbench.lwlock.LockMode;
import org.lockbench.pin.BufferHeaders;
import org.lockbench.pin.PinProtocol;
import org.lockbench.shmem.InvariantViolation;
import org.lockbench.shmem.SharedMemory;

/**
 * A pool of buffers over a simulated disk, whose pages start as zeroes. Use a page as PostgreSQL
 * does: {@link #read}, {@link #lockContent}, look or change and {@link #markDirty}, {@link
 * #unlockContent}, {@link #unpin}.
 */
public final class BufferPool {
  /** Two LWLocks to a line: the I/O locks, and up to 9.5 the main array. */
  static final int LWLOCK_STRIDE = 32;

  /** The variants that a pool combines. The freelist must be one that can use all its memory. */
  public record Parts(
      Mapping.Factory mapping,
      Sweep.Factory sweep,
      PinProtocol pin,
      DescriptorLayout descriptor,
      LWLock.Factory lwlock,
      Freelists.Factory freelist) {}

  /**
   * The sizes of a pool and its disk.
   *
   * @param relationBlocks how many pages each relation has, starting with relation 0
   * @param pageWords how many {@code int}s a page holds
   * @param missCost units of {@link Backend#work} for each page read or written
   */
  public record Shape(int buffers, List<Integer> relationBlocks, int pageWords, int missCost) {
    public Shape {
      relationBlocks = List.copyOf(relationBlocks);
      if (buffers < 1 || pageWords < 1) {
        throw new IllegalArgumentException(
            "a pool cannot have " + buffers + " buffers of " + pageWords + " words");
      }
      if (missCost < 0 || relationBlocks.stream().anyMatch(blocks -> blocks < 0)) {
        throw new IllegalArgumentException("a miss cost or a relation's size is negative");
      }
    }
  }

  private final Backends backends;
  private final Shape shape;
  private final BufferHeaders headers;
  private final Mapping mapping;

  /** The same mapping, if it reads pages without pinning them. */
  private final @Nullable VersionedMapping versioned;

  private final Sweep sweep;
  private final Pages pages;
  private final Disk disk;
  private final BufferIo io;
  private final BufferAlloc alloc;

  /** An empty pool of the generation that the eviction patches were written for. */
  public BufferPool(SharedMemory memory, Backends backends, Parts parts, Shape shape) {
    this(memory, backends, parts, shape, Generation.UP_TO_9_5);
  }

  /** An empty pool. It must be the only one that {@code backends} use, since W2 counts steps. */
  public BufferPool(
      SharedMemory memory, Backends backends, Parts parts, Shape shape, Generation generation) {
    this.backends = backends;
    this.shape = shape;
    int buffers = shape.buffers();
    headers =
        new BufferHeaders(
            parts.pin().allocate(memory, parts.descriptor(), buffers, parts.lwlock()),
            parts.pin(),
            backends.count());

    sweep = parts.sweep().create(memory, headers, parts.lwlock());
    pages = new Pages(memory, "buffer page", buffers, shape.pageWords());
    disk = new Disk(memory, shape);
    IoTurns turns =
        generation == Generation.FROM_14
            ? new IoTurns.ByConditionVariable(memory, headers)
            : new IoTurns.ByLWLock(memory, headers, parts.lwlock());
    io = new BufferIo(headers, turns, pages, disk, this::readIn);
    Mapping.Pool pool =
        new Mapping.Pool(
            backends.count(),
            headers,
            io,
            parts.lwlock(),
            parts.freelist(),
            generation.lockStride(),
            sweep::free);
    mapping = parts.mapping().create(memory, pool);
    versioned = mapping instanceof VersionedMapping unpinned ? unpinned : null;
    alloc = new BufferAlloc(headers, mapping, sweep, io);
  }

  public static long tag(int relation, int block) {
    return (long) relation << Integer.SIZE | Integer.toUnsignedLong(block);
  }

  /**
   * {@code ReadBuffer}: returns the page's buffer, pinned.
   *
   * @throws NoUnpinnedBuffersException if the page is absent and no victim was found
   */
  public int read(Backend backend, long tag) {
    int buffer = mapping.pin(backend, tag);
    if (buffer != Sweep.NONE) {
      return buffer;
    }
    disk.requireExists(tag);
    return alloc.evictFor(backend, tag);
  }

  /**
   * One word of a page, read under its pin and shared content lock or to the same effect (M7).
   *
   * @param holdTime units of {@link Backend#work} to spend on the page
   * @throws NoUnpinnedBuffersException as {@link #read} does
   */
  public int readWord(Backend backend, long tag, int word, int holdTime) {
    if (versioned != null) {
      long value = versioned.tryRead(backend, pages, tag, word, holdTime);
      if (value != VersionedMapping.UNREAD) {
        return (int) value;
      }
    }
    int buffer = read(backend, tag);
    lockContent(backend, buffer, LockMode.SHARED);
    backend.work(holdTime);
    int value = word(buffer, word);
    checkPage(buffer, tag);
    unlockAndUnpin(backend, buffer, LockMode.SHARED);
    return value;
  }

  private void readIn(Backend backend, int buffer) {
    beginChange(buffer, LockMode.EXCLUSIVE);
    disk.read(backend, headers.descriptor(buffer).tag(), pages, buffer);
    endChange(buffer, LockMode.EXCLUSIVE);
  }

  private void beginChange(int buffer, LockMode mode) {
    if (versioned != null && mode == LockMode.EXCLUSIVE) {
      versioned.versions.beginChange(buffer);
    }
  }

  private void endChange(int buffer, LockMode mode) {
    if (versioned != null && mode == LockMode.EXCLUSIVE) {
      versioned.versions.endChange(buffer);
    }
  }

  public void unpin(Backend backend, int buffer) {
    headers.unpin(backend, buffer);
  }

  public void lockContent(Backend backend, int buffer, LockMode mode) {
    headers.descriptor(buffer).contentLock().acquire(backend, mode);
    beginChange(buffer, mode);
  }

  /** {@code ConditionalLockBufferForCleanup}: locks exclusively, unless another has a pin. */
  public boolean tryLockForCleanup(Backend backend, int buffer) {
    if (!headers.descriptor(buffer).contentLock().tryAcquire(backend, LockMode.EXCLUSIVE)) {
      return false;
    }
    beginChange(buffer, LockMode.EXCLUSIVE);
    int state = headers.lockHeader(backend, buffer);
    headers.unlockHeader(backend, buffer, state, state);
    if (refcount(state) > 1) {
      unlockContent(backend, buffer, LockMode.EXCLUSIVE);
    }
    return refcount(state) == 1;
  }

  public void unlockContent(Backend backend, int buffer, LockMode mode) {
    endChange(buffer, mode);
    headers.descriptor(buffer).contentLock().release(backend, mode);
  }

  /** {@code UnlockReleaseBuffer}, which {@code merged-lock} does in one step. */
  public void unlockAndUnpin(Backend backend, int buffer, LockMode mode) {
    endChange(buffer, mode);
    headers.unlockAndUnpin(backend, buffer, mode);
  }

  /** Checks M1 by the tag in the page itself. Needs a pin. */
  public void checkPage(int buffer, long tag) {
    if (pages.tag(buffer) != tag) {
      throw new InvariantViolation(
          "M1", "buffer " + buffer + " holds " + name(pages.tag(buffer)) + ", not " + name(tag));
    }
  }

  /** Needs the content lock. */
  public int word(int buffer, int word) {
    return pages.word(buffer, word);
  }

  /** Needs the exclusive content lock, and a {@link #markDirty} before that is released. */
  public void addToWord(int buffer, int word, int delta) {
    pages.setWord(buffer, word, pages.word(buffer, word) + delta);
  }

  public void markDirty(Backend backend, int buffer) {
    headers.markDirty(backend, buffer);
  }

  /**
   * Reads the pages in the order of their tags, until they or the buffers run out. Call at rest.
   * Nobody times these reads, so they do not pay the miss cost.
   */
  public void prewarm(Backend backend) {
    disk.setTransferCost(0);
    try {
      readInOrder(backend);
    } finally {
      disk.setTransferCost(shape.missCost());
    }
  }

  private void readInOrder(Backend backend) {
    int room = shape.buffers();
    for (int relation = 0; relation < shape.relationBlocks().size(); relation++) {
      int blocks = Math.min(shape.relationBlocks().get(relation), room);
      for (int block = 0; block < blocks; block++) {
        unpin(backend, read(backend, tag(relation, block)));
      }
      room -= blocks;
    }
  }

  /** A word of a page, from the pool or else the disk. It locks and moves nothing. */
  public int wordAtRest(long tag, int word) {
    disk.requireExists(tag);
    int buffer = mapping.lookupAtRest(tag);
    return buffer == Sweep.NONE ? disk.word(tag, word) : pages.word(buffer, word);
  }

  /** Checks the invariants of the pool and of all its parts, and that no buffer is pinned. */
  public void checkAtRest() {
    headers.checkAtRest();
    io.checkAtRest();
    sweep.checkAtRest(backends.sum(backend -> backend.total(Event.SWEEP_STEPS)));
    Map<Long, Integer> mappings = mapping.checkAtRest();
    int tagged = 0;
    for (int buffer = 0; buffer < shape.buffers(); buffer++) {
      int state = headers.descriptor(buffer).state();
      requireEqual("W3", "the number of pins left on a buffer", refcount(state), 0);
      if (has(state, TAG_VALID)) {
        tagged++;
        long tag = headers.descriptor(buffer).tag();
        requireEqual("M2", "a tag's mapping", mappings.getOrDefault(tag, Sweep.NONE), buffer);
        require("M1", has(state, VALID) && !has(state, IO_IN_PROGRESS), "an I/O never finished");
        checkPage(buffer, tag);
        boolean safe = has(state, DIRTY) || disk.matches(tag, pages, buffer);
        require("M3", safe, "a clean buffer differs from its page on disk");
      }
    }
    requireEqual("M2", "the number of mappings", mappings.size(), tagged);
  }

  private static String name(long tag) {
    return "block " + (int) tag + " of relation " + (tag >>> Integer.SIZE);
  }
}
