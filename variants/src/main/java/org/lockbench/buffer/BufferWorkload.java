package org.lockbench.buffer;

import static org.lockbench.buffer.MappingSubject.MAPPING;
import static org.lockbench.buffer.SweepSubject.SWEEP;
import static org.lockbench.descriptor.DescriptorSubject.DESCRIPTOR;
import static org.lockbench.hash.FreelistSubject.FREELIST;
import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.pin.PinSubject.PIN;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.List;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Event;
import org.lockbench.backend.Tally;
import org.lockbench.buffer.internal.PoolSettings;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Workload;
import org.lockbench.workload.internal.Sizing;

/** A visit to a random page of a working set that need not fit in the pool. */
final class BufferWorkload implements Workload {
  /** With its tag, a page then fills one cache line. */
  private static final int PAGE_WORDS = 14;

  private static final int MAX_PAGES = 1 << 22;

  private static final Setting<Double> WORKING_SET =
      Setting.decimal(
          "workingSet", 1.82, 0.001, 100, "Pages in use, as a multiple of the pool's size");
  private static final Setting<Integer> WRITE_PERCENT =
      Setting.percent("writePercent", 5, "Share of visits that update the page and mark it dirty");

  static final List<Event> EVENTS =
      List.of(Event.PAGE_READS, Event.PAGE_WRITES, Event.SWEEP_STEPS, Event.BORROWS);

  private final Backend firstBackend;
  private final BufferPool pool;
  private final int pages;
  private final int holdTime;
  private final int writePercent;
  private final Tally looks;
  private final Tally updates;

  /** {@code mapping} and {@code sweep} each take the other's variant as {@code partner}. */
  static List<Setting<?>> settings(Setting<String> partner) {
    return List.of(
        Setting.HOLD_TIME,
        WRITE_PERCENT,
        WORKING_SET,
        PoolSettings.BUFFERS,
        PoolSettings.MISS_COST,
        partner,
        Setting.variantOf(PIN, "spinlock"),
        Setting.variantOf(LWLOCK, "spinlock"),
        Setting.variantOf(DESCRIPTOR, "aligned-64"),
        PoolSettings.TABLE_FREELIST);
  }

  BufferWorkload(Setup setup) {
    holdTime = setup.get(Setting.HOLD_TIME);
    writePercent = setup.get(WRITE_PERCENT);
    int asked = PoolSettings.buffers(setup);
    double workingSet = setup.get(WORKING_SET);
    if (Math.round(asked * workingSet) > MAX_PAGES) {
      throw setup.rejected(WORKING_SET, "small enough for a disk of " + MAX_PAGES + " pages");
    }
    int buffers = Sizing.of(setup).records(asked);
    pages = (int) Math.max(1, Math.round(buffers * workingSet));
    BufferPool.Shape shape =
        new BufferPool.Shape(
            buffers, List.of(pages), PAGE_WORDS, setup.get(PoolSettings.MISS_COST));
    pool = new BufferPool(setup.memory(), setup.backends(), parts(setup), shape);
    Sizing.of(setup).expectTableEntries(Math.min(buffers, pages));
    looks = new Tally(setup.threads());
    updates = new Tally(setup.threads());
    firstBackend = setup.backends().get(0);
  }

  @Override
  public void prewarm() {
    pool.prewarm(firstBackend);
  }

  /** The six variants that the settings of the same names choose. */
  private static BufferPool.Parts parts(Setup setup) {
    return new BufferPool.Parts(
        setup.variant(MAPPING),
        setup.variant(SWEEP),
        setup.variant(PIN),
        setup.variant(DESCRIPTOR),
        setup.variant(LWLOCK),
        PoolSettings.freelist(setup, setup.variantName(FREELIST)));
  }

  @Override
  public int operate(Backend backend) {
    long tag = BufferPool.tag(0, backend.nextInt(pages));
    return backend.chance(writePercent) ? update(backend, tag) : look(backend, tag);
  }

  private int look(Backend backend, long tag) {
    int value = pool.readWord(backend, tag, 0, holdTime);
    looks.add(backend, 1);
    return value;
  }

  private int update(Backend backend, long tag) {
    int buffer = pool.read(backend, tag);
    pool.lockContent(backend, buffer, EXCLUSIVE);
    pool.addToWord(buffer, 0, 1);
    backend.work(holdTime);
    pool.markDirty(backend, buffer);
    pool.checkPage(buffer, tag);
    pool.unlockAndUnpin(backend, buffer, EXCLUSIVE);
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
