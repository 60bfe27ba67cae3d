package org.lockbench.workload;

import static org.lockbench.catalog.BufferSubjects.FREELIST;
import static org.lockbench.catalog.BufferSubjects.MAPPING;
import static org.lockbench.catalog.BufferSubjects.SWEEP;
import static org.lockbench.catalog.LockSubjects.DESCRIPTOR;
import static org.lockbench.catalog.LockSubjects.LWLOCK;
import static org.lockbench.catalog.LockSubjects.PIN;
import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.lwlock.LockMode.SHARED;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.List;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Event;
import org.lockbench.buffer.BufferPool;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.Trait;

/** A visit to a random page of a working set that need not fit in the pool. */
final class BufferWorkload implements Workload {
  /** With its tag, a page then fills one cache line. */
  private static final int PAGE_WORDS = 14;

  private static final int MAX_PAGES = 1 << 22;

  /** With fewer, a sweep may legally meet nothing but pinned buffers (W3). */
  static final int BUFFERS_PER_THREAD = 16;

  static final Parameter WORKING_SET =
      new Parameter("workingSet", "1.82", "Pages in use, as a multiple of the pool's size");
  static final Parameter BUFFERS = new Parameter("buffers", "4096", "Buffers in the pool");
  static final Parameter MISS_COST =
      new Parameter("missCost", "500", "Work units for each page read from or written to disk");
  private static final Parameter WRITE_PERCENT =
      new Parameter("writePercent", "5", "Share of visits that update the page and mark it dirty");
  private static final Parameter TABLE_FREELIST = Parameter.variantOf(FREELIST, "single-spinlock");

  static final WorkloadType MAPPING_TYPE = type(MAPPING, Parameter.variantOf(SWEEP, "lwlock"));
  static final WorkloadType SWEEP_TYPE = type(SWEEP, Parameter.variantOf(MAPPING, "partitions-16"));

  private final Backend firstBackend;
  private final BufferPool pool;
  private final int pages;
  private final int holdTime;
  private final int writePercent;
  private final Tally looks;
  private final Tally updates;

  private static WorkloadType type(Subject<?> subject, Parameter partner) {
    return new WorkloadType(
        subject,
        List.of(
            Parameter.HOLD_TIME,
            WRITE_PERCENT,
            WORKING_SET,
            BUFFERS,
            MISS_COST,
            partner,
            Parameter.variantOf(PIN, "spinlock"),
            Parameter.variantOf(LWLOCK, "spinlock"),
            Parameter.variantOf(DESCRIPTOR, "aligned-64"),
            TABLE_FREELIST),
        List.of(Event.PAGE_READS, Event.PAGE_WRITES, Event.SWEEP_STEPS, Event.BORROWS),
        BufferWorkload::new);
  }

  private BufferWorkload(Setup setup) {
    holdTime = setup.workUnits(Parameter.HOLD_TIME);
    writePercent = setup.percent(WRITE_PERCENT);
    int asked = buffers(setup, BUFFERS);
    double workingSet = setup.decimal(WORKING_SET, 0.001, 100);
    if (Math.round(asked * workingSet) > MAX_PAGES) {
      throw setup.rejected(WORKING_SET, "small enough for a disk of " + MAX_PAGES + " pages");
    }
    int buffers = setup.records(asked);
    pages = (int) Math.max(1, Math.round(buffers * workingSet));
    BufferPool.Shape shape =
        new BufferPool.Shape(buffers, List.of(pages), PAGE_WORDS, setup.workUnits(MISS_COST));
    pool = new BufferPool(setup.memory(), setup.backends(), parts(setup), shape);
    setup.expectTableEntries(Math.min(buffers, pages));
    looks = new Tally(setup.threads());
    updates = new Tally(setup.threads());
    firstBackend = setup.backends().get(0);
  }

  @Override
  public void prewarm() {
    pool.prewarm(firstBackend);
  }

  /** The size of a pool, which must be large enough for the threads. */
  static int buffers(Setup setup, Parameter parameter) {
    int buffers = setup.integer(parameter, 1, 1 << 20);
    int least = BUFFERS_PER_THREAD * setup.threads();
    if (buffers < least) {
      throw setup.rejected(
          parameter, "at least " + BUFFERS_PER_THREAD + " per thread, so " + least);
    }
    return buffers;
  }

  /** The six variants that the parameters of the same names choose. */
  static BufferPool.Parts parts(Setup setup) {
    if (setup.hasTrait(FREELIST, setup.text(FREELIST.name()), Trait.STRANDS_MEMORY)) {
      throw setup.rejected(TABLE_FREELIST, "one that can use all memory, as the pool's table does");
    }
    return new BufferPool.Parts(
        setup.variant(MAPPING),
        setup.variant(SWEEP),
        setup.variant(PIN),
        setup.variant(DESCRIPTOR),
        setup.variant(LWLOCK),
        setup.variant(FREELIST));
  }

  @Override
  public int operate(Backend backend) {
    long tag = BufferPool.tag(0, backend.nextInt(pages));
    int buffer = pool.read(backend, tag);
    int value = backend.chance(writePercent) ? update(backend, buffer) : look(backend, buffer);
    pool.checkPage(buffer, tag);
    pool.unpin(backend, buffer);
    return value;
  }

  private int look(Backend backend, int buffer) {
    pool.lockContent(backend, buffer, SHARED);
    int value = pool.word(buffer, 0);
    backend.work(holdTime);
    pool.unlockContent(backend, buffer, SHARED);
    looks.add(backend, 1);
    return value;
  }

  private int update(Backend backend, int buffer) {
    pool.lockContent(backend, buffer, EXCLUSIVE);
    pool.addToWord(buffer, 0, 1);
    backend.work(holdTime);
    pool.markDirty(backend, buffer);
    pool.unlockContent(backend, buffer, EXCLUSIVE);
    updates.add(backend, 1);
    return buffer;
  }

  @Override
  public void check(long operations) {
    pool.checkAtRest();
    // Both sides wrap at 32 bits.
    int kept = 0;
    for (int block = 0; block < pages; block++) {
      kept += pool.wordAtRest(BufferPool.tag(0, block), 0);
    }
    requireEqual("M3", "the number of lost updates", (int) updates.sum() - kept, 0);
    requireEqual("O1", "the number of pages visited", looks.sum() + updates.sum(), operations);
  }
}
