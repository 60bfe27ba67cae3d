package org.lockbench.clog;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Event;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/**
 * The simulated disk: a ring that holds the pages from the truncation point to the newest. Its
 * extent is volatile because it stands for a file system, whose calls all backends see in one
 * order. No check needs that, since whoever uses a page has heard of it through some lock.
 */
final class SlruDisk extends SharedRecord {
  private static final Struct STRUCT = new Struct("CLOG extent");
  private static final int OLDEST_PAGE = STRUCT.field("oldest page");
  private static final int NEWEST_PAGE = STRUCT.field("latest_page_number");

  final StatusPages pages;
  private final int capacity;
  private final int missCost;

  SlruDisk(SharedMemory memory, ClogSettings settings) {
    super(memory.allocate("CLOG extent", STRUCT));
    capacity = settings.diskPages();
    missCost = settings.missCost();
    pages = new StatusPages(memory, "CLOG disk", capacity, settings.xidsPerPage());
  }

  int oldestPage() {
    return getVolatile(OLDEST_PAGE);
  }

  int newestPage() {
    return getVolatile(NEWEST_PAGE);
  }

  void setNewestPage(int page) {
    setVolatile(NEWEST_PAGE, page);
  }

  boolean exists(int page) {
    return page >= oldestPage() && page <= newestPage();
  }

  void requireRoomFor(int page) {
    if (page - oldestPage() >= capacity) {
      throw new IllegalStateException(
          "the CLOG's disk is full: the oldest xid still needed is " + capacity + " pages behind");
    }
  }

  /** Never moves back, although a slower backend may come with an older horizon. */
  void truncate(int page) {
    int oldest = oldestPage();
    while (oldest < page) {
      int seen = compareAndExchange(OLDEST_PAGE, oldest, page);
      oldest = seen == oldest ? page : seen;
    }
  }

  /** Call at rest. */
  void reset(int newestPage) {
    setVolatile(OLDEST_PAGE, Math.max(0, newestPage - capacity + 1));
    setNewestPage(newestPage);
  }

  int indexOf(int page) {
    return page % capacity;
  }

  void read(Backend backend, int page, StatusPages buffers, int slot) {
    backend.count(Event.PAGE_READS);
    backend.work(missCost);
    pages.copy(indexOf(page), buffers, slot);
  }

  void write(Backend backend, int page, StatusPages buffers, int slot) {
    backend.count(Event.PAGE_WRITES);
    backend.work(missCost);
    buffers.copy(slot, pages, indexOf(page));
  }
}
