package org.lockbench.procarray;

import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/**
 * The global counters, which share a line as they do in PostgreSQL. Accesses are plain: XidGenLock
 * guards {@code nextXid}, and ProcArrayLock the others.
 */
public final class TransamVariables extends SharedRecord {
  private static final Struct STRUCT = new Struct("VariableCacheData");
  private static final int NEXT_XID = STRUCT.field("nextXid");
  private static final int LATEST_COMPLETED_XID = STRUCT.field("latestCompletedXid");
  private static final int COMPLETION_COUNT = STRUCT.field("xactCompletionCount (14)");

  TransamVariables(SharedMemory memory) {
    super(memory.allocate("ShmemVariableCache", STRUCT));
  }

  void reset(int nextXid) {
    setNextXid(nextXid);
    setPlain(LATEST_COMPLETED_XID, nextXid - 1);
    setPlain(COMPLETION_COUNT, 1);
  }

  int nextXid() {
    return getPlain(NEXT_XID);
  }

  void setNextXid(int xid) {
    setPlain(NEXT_XID, xid);
  }

  public int latestCompletedXid() {
    return getPlain(LATEST_COMPLETED_XID);
  }

  void raiseLatestCompletedXid(int xid) {
    if (latestCompletedXid() < xid) {
      setPlain(LATEST_COMPLETED_XID, xid);
    }
  }

  /** Starts at 1. It rises at most once for each xid, so 32 bits are enough here. */
  public int completionCount() {
    return getPlain(COMPLETION_COUNT);
  }

  /** Needs ProcArrayLock exclusively. */
  public void countCompletion() {
    setPlain(COMPLETION_COUNT, completionCount() + 1);
  }
}
