package org.lockbench.wal;

import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.Struct;
import org.lockbench.spinlock.TtasSpinLock;

/** Where the next record goes. WALInsertLock guards it up to 9.3, and then its own spinlock. */
final class InsertPosition extends PositionRecord {
  private static final Struct STRUCT = new Struct("XLogCtlInsert");
  private static final int LOCK = STRUCT.field("insertpos_lck", Long.BYTES);
  private static final int CURRENT = STRUCT.field("CurrBytePos", Long.BYTES);
  private static final int PREVIOUS = STRUCT.field("PrevBytePos", Long.BYTES);

  final TtasSpinLock lock;
  private final long start;

  InsertPosition(SharedMemory memory, WalSettings settings) {
    this(memory.allocate("XLogCtlInsert", STRUCT), settings.start());
  }

  private InsertPosition(Address address, long start) {
    super(address);
    this.start = start;
    lock = new TtasSpinLock(address.plus(LOCK));
    setPosition(CURRENT, start);
  }

  long current() {
    return getPosition(CURRENT);
  }

  void reserve(WalRecord record) {
    long current = current();
    record.place(current, getPosition(PREVIOUS));
    setPosition(PREVIOUS, current);
    setPosition(CURRENT, current + record.length());
  }

  void checkAtRest(WalBuffers buffers) {
    requireEqual("W1", "the number of bytes reserved", current() - start, buffers.bytesAssembled());
    require("W1", lock.isFree(), "insertpos_lck is still held");
  }
}
