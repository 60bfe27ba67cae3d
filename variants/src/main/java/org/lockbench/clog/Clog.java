package org.lockbench.clog;

import java.util.function.IntFunction;
import org.lockbench.backend.Backend;
import org.lockbench.lwlock.LWLock;
import org.lockbench.procarray.RunningXids;
import org.lockbench.procarray.XidLog;
import org.lockbench.procarray.Xids;
import org.lockbench.shmem.SharedMemory;

/**
 * The {@code clog} subject. Asking about an xid whose page was truncated or never created throws
 * {@link IllegalStateException}.
 */
public interface Clog extends XidLog {
  /** {@code ExtendCLOG}: creates the page that {@code xid} opens, if it opens one. */
  @Override
  void extend(Backend backend, int xid);

  /**
   * {@code TransactionIdSetTreeStatus}.
   *
   * @param xid a top-level xid, or the subxid of a savepoint that rolls back
   * @param subxids those below {@code xid} that share its fate, in rising order
   * @param status {@code COMMITTED} or {@code ABORTED}
   */
  void setStatus(Backend backend, int xid, Xids subxids, XidStatus status);

  /** {@code TransactionIdGetStatus}. */
  XidStatus status(Backend backend, int xid);

  /** {@code TruncateCLOG}: discards the pages before that of {@code oldestXid}. */
  void truncate(Backend backend, int oldestXid);

  /**
   * Starts afresh as if every xid below {@code nextXid} had committed, with the newest pages in the
   * buffers. Call at rest.
   */
  void reset(int nextXid);

  /** Checks C4, C5, the locks and the group. */
  void checkAtRest();

  /** Checks C1 for the untruncated xids from {@code from} up to {@code to}. Call at rest. */
  void checkStatuses(int from, int to, IntFunction<XidStatus> expected);

  /** Makes a CLOG whose next xid is {@link Xids#FIRST_NORMAL}. */
  interface Factory {
    Clog create(
        SharedMemory memory, ClogSettings settings, LWLock.Factory lwlocks, RunningXids running);
  }
}
