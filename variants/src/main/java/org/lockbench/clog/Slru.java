package org.lockbench.clog;

import static org.lockbench.clog.SlruSlots.EMPTY;
import static org.lockbench.clog.SlruSlots.READING;
import static org.lockbench.clog.SlruSlots.VALID;
import static org.lockbench.clog.SlruSlots.WRITING;
import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.lwlock.LockMode.SHARED;
import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.function.IntFunction;
import org.lockbench.backend.Backend;
import org.lockbench.lwlock.LWLock;
import org.lockbench.shmem.InvariantViolation;
import org.lockbench.shmem.SharedMemory;

/**
 * The page cache under every variant. Each bank of buffers has a control lock; before version 17
 * there is one bank, and its lock is CLogControlLock. I/O runs under the buffer's own lock, with
 * the control lock released.
 */
final class Slru {
  private static final int ABSENT = -1;

  final StatusPages buffers;
  private final SlruSlots slots;
  private final SlruDisk disk;
  private final LWLock[] controlLocks;
  private final LWLock[] ioLocks;
  private final int bankSize;
  private final int pageShift;

  Slru(SharedMemory memory, ClogSettings settings, int banks, LWLock.Factory lwlocks) {
    bankSize = settings.buffers() / banks;
    pageShift = Integer.numberOfTrailingZeros(settings.xidsPerPage());
    controlLocks = locks(memory, banks > 1 ? "CLOG bank locks" : "CLogControlLock", banks, lwlocks);
    ioLocks = locks(memory, "CLOG I/O locks", settings.buffers(), lwlocks);
    slots = new SlruSlots(memory, settings.buffers(), banks);
    buffers = new StatusPages(memory, "CLOG buffers", settings.buffers(), settings.xidsPerPage());
    disk = new SlruDisk(memory, settings);
  }

  static LWLock[] locks(SharedMemory memory, String name, int count, LWLock.Factory lwlocks) {
    return memory
        .allocatePadded(name, LWLock.STRUCT, count)
        .map(lwlocks::create)
        .toArray(LWLock[]::new);
  }

  int pageOf(int xid) {
    return xid >>> pageShift;
  }

  int firstXidOf(int page) {
    return page << pageShift;
  }

  /** The test spares the variants with one bank a division that they never had. */
  int bankOf(int page) {
    return controlLocks.length == 1 ? 0 : page % controlLocks.length;
  }

  LWLock controlLock(int page) {
    return controlLocks[bankOf(page)];
  }

  /** Call before releasing the control lock, in either mode. */
  void markDirty(int slot) {
    slots.setDirty(slot, true);
  }

  /**
   * {@code SimpleLruReadPage_ReadOnly}: takes the control lock, shared unless the page is missing.
   *
   * @return a hold, for {@link #slotOf} and {@link #release}
   */
  int fetchShared(Backend backend, int page) {
    int bank = bankOf(page);
    controlLocks[bank].acquire(backend, SHARED);
    int slot = find(bank, page);
    if (slot != ABSENT && slots.state(slot) != READING) {
      slots.touch(bank, slot);
      return slot;
    }
    controlLocks[bank].release(backend, SHARED);
    controlLocks[bank].acquire(backend, EXCLUSIVE);
    return ~fetch(backend, page);
  }

  static int slotOf(int hold) {
    return hold < 0 ? ~hold : hold;
  }

  void release(Backend backend, int page, int hold) {
    controlLock(page).release(backend, hold < 0 ? EXCLUSIVE : SHARED);
  }

  /**
   * {@code SimpleLruReadPage}: returns the page's slot. It needs the control lock exclusively, may
   * release it meanwhile, and releases it for good if it throws.
   */
  int fetch(Backend backend, int page) {
    int bank = bankOf(page);
    int slot = find(bank, page);
    while (slot == ABSENT || slots.state(slot) == READING) {
      if (slot == ABSENT) {
        requireExists(backend, page);
        int victim = tryToEvict(backend, bank);
        if (victim != ABSENT) {
          readIn(backend, bank, victim, page);
        }
      } else {
        awaitIo(backend, bank, slot);
      }
      // The lock was released, so another backend may have brought the page in (C4).
      slot = find(bank, page);
    }
    slots.touch(bank, slot);
    return slot;
  }

  private void requireExists(Backend backend, int page) {
    if (!disk.exists(page)) {
      controlLock(page).release(backend, EXCLUSIVE);
      throw new IllegalStateException("CLOG page " + page + " was truncated or never created");
    }
  }

  private int find(int bank, int page) {
    int end = (bank + 1) * bankSize;
    for (int slot = bank * bankSize; slot < end; slot++) {
      if (slots.page(slot) == page && slots.state(slot) != EMPTY) {
        return slot;
      }
    }
    return ABSENT;
  }

  /** Returns a slot that is free to reuse, or {@code ABSENT} after releasing the lock for I/O. */
  private int tryToEvict(Backend backend, int bank) {
    int victim = chooseVictim(bank);
    if (slots.state(victim) == READING || slots.state(victim) == WRITING) {
      awaitIo(backend, bank, victim);
      return ABSENT;
    }
    if (slots.isDirty(victim)) {
      writeOut(backend, bank, victim);
      return ABSENT;
    }
    return victim;
  }

  /** An empty slot, else the least recently used one, and a busy one only if all are busy. */
  private int chooseVictim(int bank) {
    int now = slots.tick(bank);
    int newestPage = disk.newestPage();
    int victim = ABSENT;
    long victimRank = -1;
    for (int slot = bank * bankSize; slot < (bank + 1) * bankSize; slot++) {
      if (slots.state(slot) == EMPTY) {
        return slot;
      }
      long rank = slots.age(slot, now) + (slots.state(slot) == VALID ? 1L << Integer.SIZE : 0);
      if (slots.page(slot) != newestPage
          && (rank > victimRank || (rank == victimRank && slots.page(slot) < slots.page(victim)))) {
        victim = slot;
        victimRank = rank;
      }
    }
    return victim;
  }

  private void readIn(Backend backend, int bank, int slot, int page) {
    slots.assign(slot, page, READING);
    beginIo(backend, bank, slot);
    disk.read(backend, page, buffers, slot);
    endIo(backend, bank, slot);
  }

  private void writeOut(Backend backend, int bank, int slot) {
    int page = slots.page(slot);
    slots.setState(slot, WRITING);
    // Before the write: a status that is set during it must leave the buffer dirty (C1).
    slots.setDirty(slot, false);
    beginIo(backend, bank, slot);
    disk.write(backend, page, buffers, slot);
    endIo(backend, bank, slot);
  }

  private void beginIo(Backend backend, int bank, int slot) {
    ioLocks[slot].acquire(backend, EXCLUSIVE);
    controlLocks[bank].release(backend, EXCLUSIVE);
  }

  private void endIo(Backend backend, int bank, int slot) {
    controlLocks[bank].acquire(backend, EXCLUSIVE);
    slots.setState(slot, VALID);
    ioLocks[slot].release(backend, EXCLUSIVE);
  }

  /** {@code SimpleLruWaitIO}. */
  private void awaitIo(Backend backend, int bank, int slot) {
    controlLocks[bank].release(backend, EXCLUSIVE);
    ioLocks[slot].acquire(backend, SHARED);
    ioLocks[slot].release(backend, SHARED);
    controlLocks[bank].acquire(backend, EXCLUSIVE);
  }

  /** {@code SimpleLruZeroPage}. Callers take turns, and create the pages in order. */
  void createPage(Backend backend, int page) {
    disk.requireRoomFor(page);
    int bank = bankOf(page);
    controlLocks[bank].acquire(backend, EXCLUSIVE);
    int slot = ABSENT;
    while (slot == ABSENT) {
      slot = tryToEvict(backend, bank);
    }
    slots.assign(slot, page, VALID);
    markDirty(slot);
    slots.touch(bank, slot);
    buffers.initialise(slot, 0);
    disk.setNewestPage(page);
    controlLocks[bank].release(backend, EXCLUSIVE);
  }

  /** {@code SimpleLruTruncate}. It keeps the newest page whatever the cutoff. */
  void truncate(Backend backend, int cutoffPage) {
    int cutoff = Math.min(cutoffPage, disk.newestPage());
    if (cutoff <= disk.oldestPage()) {
      return;
    }
    for (int bank = 0; bank < controlLocks.length; bank++) {
      controlLocks[bank].acquire(backend, EXCLUSIVE);
      for (int slot = bank * bankSize; slot < (bank + 1) * bankSize; slot++) {
        while (slots.state(slot) != EMPTY && slots.page(slot) < cutoff) {
          if (slots.state(slot) == VALID) {
            discard(slot);
          } else {
            awaitIo(backend, bank, slot);
          }
        }
      }
      controlLocks[bank].release(backend, EXCLUSIVE);
    }
    // Last: a late write of an old page would overwrite the new page that takes its place.
    disk.truncate(cutoff);
  }

  private void discard(int slot) {
    slots.setState(slot, EMPTY);
    slots.setDirty(slot, false);
  }

  /** See {@link Clog#reset}. */
  void reset(int nextXid) {
    int newest = pageOf(nextXid - 1);
    disk.reset(newest);
    for (int page = disk.oldestPage(); page <= newest; page++) {
      int committed = Math.min(nextXid - firstXidOf(page), 1 << pageShift);
      disk.pages.initialise(disk.indexOf(page), committed);
    }
    for (int slot = 0; slot < ioLocks.length; slot++) {
      discard(slot);
    }
    // Oldest first, each in the slot that it would have reached in a long run.
    for (int page = Math.max(disk.oldestPage(), newest - ioLocks.length + 1);
        page <= newest;
        page++) {
      int bank = bankOf(page);
      int slot = bank * bankSize + page / controlLocks.length % bankSize;
      disk.pages.copy(disk.indexOf(page), buffers, slot);
      slots.assign(slot, page, VALID);
      slots.tick(bank);
      slots.touch(bank, slot);
    }
  }

  /** Checks C4 and C5. */
  void checkAtRest() {
    for (LWLock lock : controlLocks) {
      lock.checkAtRest();
    }
    for (int slot = 0; slot < ioLocks.length; slot++) {
      ioLocks[slot].checkAtRest();
      if (slots.state(slot) != EMPTY) {
        int page = slots.page(slot);
        requireEqual("C4", "the slot that serves page " + page, find(bankOf(page), page), slot);
        requireEqual("C5", "the state of page " + page, slots.state(slot), VALID);
        boolean saved = buffers.matches(slot, disk.pages, disk.indexOf(page));
        require("C5", saved || slots.isDirty(slot), "clean page " + page + " differs from disk");
      }
    }
    int newest = disk.newestPage();
    require("C5", find(bankOf(newest), newest) != ABSENT, "the newest page was evicted");
  }

  /** See {@link Clog#checkStatuses}. */
  void checkStatuses(int from, int to, IntFunction<XidStatus> expected) {
    int xid = Math.max(from, firstXidOf(disk.oldestPage()));
    while (xid < to) {
      int page = pageOf(xid);
      require("C1", disk.exists(page), "page " + page + " was never created");
      int slot = find(bankOf(page), page);
      StatusPages pages = slot == ABSENT ? disk.pages : buffers;
      int index = slot == ABSENT ? disk.indexOf(page) : slot;
      for (; xid < to && pageOf(xid) == page; xid++) {
        if (pages.get(index, xid) != expected.apply(xid)) {
          throw new InvariantViolation(
              "C1", "xid " + xid + " is " + pages.get(index, xid) + ", not " + expected.apply(xid));
        }
      }
    }
  }
}
