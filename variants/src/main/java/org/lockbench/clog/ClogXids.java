package org.lockbench.clog;

import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.procarray.Xids.INVALID;

import java.util.List;
import org.lockbench.backend.Backend;
import org.lockbench.lwlock.LWLock;
import org.lockbench.procarray.RunningXids;
import org.lockbench.procarray.Xids;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/**
 * Xids for measuring the CLOG by itself. A ProcArray would add two more contended LWLocks, so a
 * transaction draws its xid and subxids with one fetch-add, and locks only to create a page.
 */
final class ClogXids extends SharedRecord implements RunningXids {
  private static final Struct STRUCT = new Struct("xid counter");
  private static final int NEXT_XID = STRUCT.field("nextXid");
  private static final int CREATED_UP_TO = STRUCT.field("first xid without a page");
  private static final int HORIZON = STRUCT.field("horizon of the last truncation");

  /** Leaves room for the fetch-adds of those who come after the last. */
  private static final int LAST_XID = Integer.MAX_VALUE - (1 << 20);

  private final LWLock extensionLock;
  private final List<Entry> entries;
  private final int subxids;
  private final int lookBack;

  /** How far new xids may run ahead of the oldest running one before the disk is full. */
  private final int maxLead;

  ClogXids(
      SharedMemory memory,
      LWLock.Factory lwlocks,
      int backends,
      int subxids,
      int lookBack,
      int diskPages) {
    super(memory.allocate("xid counter", STRUCT));
    this.subxids = subxids;
    this.lookBack = lookBack;
    maxLead = (diskPages - 1) * ClogSettings.XIDS_PER_PAGE - lookBack;
    extensionLock = lwlocks.allocate(memory, "XidGenLock");
    entries =
        memory
            .allocatePadded("PGPROC.xid", Entry.STRUCT, backends)
            .map(address -> new Entry(address, subxids));
  }

  /** Call at rest, with the xid that the CLOG was reset to. */
  void reset(int nextXid) {
    int pages = (nextXid - 1) / ClogSettings.XIDS_PER_PAGE + 1;
    setVolatile(NEXT_XID, nextXid);
    setVolatile(HORIZON, nextXid);
    setVolatile(CREATED_UP_TO, pages * ClogSettings.XIDS_PER_PAGE);
  }

  int nextXid() {
    return getVolatile(NEXT_XID);
  }

  int xidsLeft() {
    return LAST_XID - nextXid();
  }

  /** Returns the top-level xid, which its subxids follow directly. */
  int begin(Backend backend, Clog clog) {
    Entry own = entries.get(backend.slot());
    // Until the xid is known, hold off all truncation. The fetch-add publishes this.
    own.setXid(Xids.FIRST_NORMAL);
    int xid = getAndAdd(NEXT_XID, 1 + subxids);
    if (xid > LAST_XID) {
      own.setXid(INVALID);
      throw new IllegalStateException(
          "one iteration used up all 2^31 xids: make iterations shorter");
    }
    own.setXid(xid);
    if (xid + subxids >= getVolatile(CREATED_UP_TO)) {
      createPages(backend, clog, xid + subxids);
    }
    return xid;
  }

  void end(Backend backend) {
    entries.get(backend.slot()).setXid(INVALID);
  }

  private void createPages(Backend backend, Clog clog, int lastXid) {
    int horizon = awaitRoom(backend, lastXid);
    extensionLock.acquire(backend, EXCLUSIVE);
    try {
      while (getVolatile(CREATED_UP_TO) <= lastXid) {
        int opener = getVolatile(CREATED_UP_TO);
        setVolatile(HORIZON, Math.max(horizon, getVolatile(HORIZON)));
        clog.truncate(backend, horizon - lookBack);
        clog.extend(backend, opener);
        setVolatile(CREATED_UP_TO, opener + ClogSettings.XIDS_PER_PAGE);
      }
    } finally {
      extensionLock.release(backend, EXCLUSIVE);
    }
  }

  /**
   * Returns a horizon at which truncation leaves room for {@code lastXid}. Among hundreds of
   * threads one may be off the CPU for a whole disk's worth of xids, and then the others wait for
   * it. They hold no lock meanwhile, since it may need that lock to finish.
   */
  private int awaitRoom(Backend backend, int lastXid) {
    int horizon = horizon();
    if (lastXid - horizon > maxLead) {
      do {
        backend.spinDelay().perform();
        horizon = horizon();
      } while (lastXid - horizon > maxLead);
      backend.spinDelay().finish();
    }
    return horizon;
  }

  /** No xid below this is running. Whoever is missed draws a later one than the caller's own. */
  private int horizon() {
    int oldest = LAST_XID;
    for (int slot = 0; slot < entries.size(); slot++) {
      int xid = xid(slot);
      oldest = xid == INVALID ? oldest : Math.min(oldest, xid);
    }
    return Math.max(oldest, getVolatile(HORIZON));
  }

  @Override
  public int backends() {
    return entries.size();
  }

  @Override
  public int xid(int slot) {
    return entries.get(slot).xid();
  }

  @Override
  public Xids subxids(int slot) {
    return entries.get(slot);
  }

  /** A backend's xid, and the subxids that follow it. */
  private static final class Entry extends SharedRecord implements Xids {
    static final Struct STRUCT = new Struct("advertised xid");
    private static final int XID = STRUCT.field("xid");

    private final int subxids;

    Entry(Address address, int subxids) {
      super(address);
      this.subxids = subxids;
    }

    /** Acquire: pairs with {@link #setXid}. */
    int xid() {
      return getAcquire(XID);
    }

    /** Release: pairs with {@link #xid}, so that no page is truncated under its last reader. */
    void setXid(int xid) {
      setRelease(XID, xid);
    }

    @Override
    public int count() {
      return subxids;
    }

    @Override
    public int get(int index) {
      return xid() + 1 + index;
    }
  }
}
