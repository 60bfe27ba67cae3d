package org.lockbench.clog;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Event;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/**
 * An array of CLOG pages, in the buffers or on the simulated disk. Accesses are opaque unless they
 * say otherwise: a lock orders them, but a page may be copied to disk while it changes.
 */
final class StatusPages extends SharedRecord {
  private static final int BITS_PER_XID = 2;
  private static final int XIDS_PER_WORD = Integer.SIZE / BITS_PER_XID;
  private static final int STATUS_MASK = (1 << BITS_PER_XID) - 1;
  private static final int ALL_COMMITTED = 0x55555555;

  private final int xidMask;
  private final int wordsPerPage;

  StatusPages(SharedMemory memory, String name, int count, int xidsPerPage) {
    super(memory.allocate(name, page(xidsPerPage), count, pageBytes(xidsPerPage)).start());
    xidMask = xidsPerPage - 1;
    wordsPerPage = pageBytes(xidsPerPage) / Integer.BYTES;
  }

  private static int pageBytes(int xidsPerPage) {
    return Math.max(1, xidsPerPage / XIDS_PER_WORD) * Integer.BYTES;
  }

  private static Struct page(int xidsPerPage) {
    Struct struct = new Struct("CLOG page");
    struct.field("status bits", pageBytes(xidsPerPage));
    return struct;
  }

  XidStatus get(int index, int xid) {
    return decode(getOpaque(word(index, xid)), xid);
  }

  /** Acquire: pairs with {@link #setAtomically}, so that C3 holds with no lock between them. */
  XidStatus getUnlocked(int index, int xid) {
    return decode(getAcquire(word(index, xid)), xid);
  }

  /** The caller excludes every other writer of the page (C2). */
  void set(int index, int xid, XidStatus status) {
    int word = word(index, xid);
    setOpaque(word, encode(getOpaque(word), xid, status));
  }

  void setAtomically(Backend backend, int index, int xid, XidStatus status) {
    int word = word(index, xid);
    int bits = getOpaque(word);
    while (true) {
      int seen = compareAndExchange(word, bits, encode(bits, xid, status));
      if (seen == bits) {
        return;
      }
      backend.count(Event.CAS_RETRIES);
      bits = seen;
    }
  }

  /** Plain: nobody else can reach the page yet. Its first {@code committed} xids have committed. */
  void initialise(int index, int committed) {
    int wholeWords = committed / XIDS_PER_WORD;
    for (int word = 0; word < wordsPerPage; word++) {
      setPlain(index * wordsPerPage + word, word < wholeWords ? ALL_COMMITTED : 0);
    }
    for (int xid = wholeWords * XIDS_PER_WORD; xid < committed; xid++) {
      set(index, xid, XidStatus.COMMITTED);
    }
  }

  /**
   * Plain, so that it runs as fast as a block copy. The I/O lock guards the target. A status set in
   * the source meanwhile may be missed, but it dirties the buffer again.
   */
  void copy(int index, StatusPages target, int targetIndex) {
    for (int word = 0; word < wordsPerPage; word++) {
      target.setPlain(targetIndex * wordsPerPage + word, getPlain(index * wordsPerPage + word));
    }
  }

  /** Plain: call at rest. */
  boolean matches(int index, StatusPages other, int otherIndex) {
    for (int word = 0; word < wordsPerPage; word++) {
      if (getPlain(index * wordsPerPage + word)
          != other.getPlain(otherIndex * wordsPerPage + word)) {
        return false;
      }
    }
    return true;
  }

  private int word(int index, int xid) {
    return index * wordsPerPage + (xid & xidMask) / XIDS_PER_WORD;
  }

  private int shift(int xid) {
    return (xid & xidMask) % XIDS_PER_WORD * BITS_PER_XID;
  }

  private XidStatus decode(int bits, int xid) {
    return XidStatus.of((bits >>> shift(xid)) & STATUS_MASK);
  }

  private int encode(int bits, int xid, XidStatus status) {
    return (bits & ~(STATUS_MASK << shift(xid))) | (status.bits << shift(xid));
  }
}
