package org.lockbench.wal;

import static org.lockbench.shmem.InvariantViolation.require;

import org.lockbench.backend.Backend;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.Struct;
import org.lockbench.spinlock.TtasSpinLock;

/**
 * How far the log should be written, and how far it is written and flushed. {@code info_lck} guards
 * all three. Changing a result also needs WALWriteLock, so either lock allows reading one.
 */
class WritePositions extends PositionRecord {
  static final Struct STRUCT = new Struct("XLogCtl");
  private static final int INFO_LCK = STRUCT.field("info_lck", Long.BYTES);
  private static final int REQUEST = STRUCT.field("LogwrtRqst.Write", Long.BYTES);
  private static final int WRITTEN = STRUCT.field("LogwrtResult.Write", Long.BYTES);
  private static final int FLUSHED = STRUCT.field("LogwrtResult.Flush", Long.BYTES);

  /** Each backend's copy of the results, which may lag. */
  final PrivatePositions knownWritten;

  final PrivatePositions knownFlushed;
  private final TtasSpinLock infoLock;

  WritePositions(SharedMemory memory, WalSettings settings) {
    this(memory.allocate("XLogCtl", STRUCT), settings);
  }

  WritePositions(Address address, WalSettings settings) {
    super(address);
    infoLock = new TtasSpinLock(address.plus(INFO_LCK));
    knownWritten = new PrivatePositions(settings.backends());
    knownFlushed = new PrivatePositions(settings.backends());
    setPosition(REQUEST, settings.start());
    setPosition(WRITTEN, settings.start());
    setPosition(FLUSHED, settings.start());
  }

  /** Raises the Write request, and refreshes the backend's copy of the results. */
  void request(Backend backend, long upto) {
    infoLock.acquire(backend);
    raiseRequest(upto);
    refreshLocked(backend);
    infoLock.release();
  }

  /** Refreshes the backend's copy, and returns the Write request if that is beyond the target. */
  long refreshTarget(Backend backend, long target) {
    infoLock.acquire(backend);
    long request = getPosition(REQUEST);
    refreshLocked(backend);
    infoLock.release();
    return Math.max(target, request);
  }

  /** Needs either lock. */
  final void refreshLocked(Backend backend) {
    knownWritten.set(backend, getPosition(WRITTEN));
    knownFlushed.set(backend, getPosition(FLUSHED));
  }

  /** Makes the backend's copy the result. Needs WALWriteLock. */
  void publish(Backend backend) {
    infoLock.acquire(backend);
    setPosition(WRITTEN, knownWritten.get(backend));
    setPosition(FLUSHED, knownFlushed.get(backend));
    raiseRequest(knownWritten.get(backend));
    infoLock.release();
  }

  /** The Write request, raised to {@code upto} first, with no look at the results. */
  final long exchangeRequest(Backend backend, long upto) {
    infoLock.acquire(backend);
    long request = raiseRequest(upto);
    infoLock.release();
    return request;
  }

  private long raiseRequest(long upto) {
    long request = getPosition(REQUEST);
    if (request >= upto) {
      return request;
    }
    setPosition(REQUEST, upto);
    return upto;
  }

  /** Returns the number of records in the log. */
  long checkAtRest(WalDisk disk) {
    long records = disk.checkAtRest(getPosition(WRITTEN), getPosition(FLUSHED));
    require("W5", getPosition(REQUEST) >= getPosition(WRITTEN), "the Write request lags");
    require("W5", infoLock.isFree(), "info_lck is still held");
    return records;
  }
}
