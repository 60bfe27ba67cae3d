package org.lockbench.wal;

import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Event;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/** The simulated disk. It keeps no pages, but checks each as it arrives. */
final class WalDisk extends SharedRecord {
  private static final Struct STRUCT = new Struct("WAL disk");
  private static final int SYNCED = STRUCT.field("synced");

  private final WalSettings settings;
  private final WalBuffers buffers;
  private final WalReader written;

  /** Reads what is still in the ring, so that a check leaves the log as it found it. */
  private final WalReader unwritten;

  WalDisk(SharedMemory memory, WalSettings settings, WalBuffers buffers) {
    super(memory.allocate("WAL disk", STRUCT));
    this.settings = settings;
    this.buffers = buffers;
    written = new WalReader(memory, "WAL reader", settings, buffers);
    unwritten = new WalReader(memory, "WAL auditor", settings, buffers);
    // Plain: no backend has seen the log yet.
    setPlain(SYNCED, Positions.pack(settings.start()));
  }

  /** Writes a page, or a part of one. */
  void write(Backend backend, long from, long to) {

    backend.count(Event.WAL_WRITES);
    backend.work(settings.writeCost());
    written.readPage(from, to);
  }

  /** Opaque: it is the flush's job to order this before its own return (F1). */
  void sync(Backend backend) {
    long upto = written.position();
    backend.count(Event.SYNCS);
    backend.work(settings.syncCost());
    setOpaque(SYNCED, Positions.pack(upto));
  }

  /** Opaque: see {@link #sync}. */
  long synced(long near) {
    return Positions.unpack(getOpaque(SYNCED), near);
  }

  /** Checks the whole log, written or not, and returns the number of its records. */
  long checkAtRest(long writeResult, long flushResult) {
    written.throwFault();
    long end = settings.start() + buffers.bytesAssembled();
    requireEqual("W5", "the Write position", writeResult, written.position());
    require("W5", writeResult <= end, "more was written than inserted");
    requireEqual("F2", "the Flush position", flushResult, synced(writeResult));
    unwritten.catchUpWith(written);
    for (long from = writeResult; from < end; from = buffers.pageEnd(from)) {
      unwritten.readPage(from, Math.min(end, buffers.pageEnd(from)));
    }
    unwritten.throwFault();
    requireEqual("W2", "the number of records", unwritten.records(), buffers.recordsAssembled());
    return unwritten.records();
  }
}
