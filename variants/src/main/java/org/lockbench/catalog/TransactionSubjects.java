package org.lockbench.catalog;

import static org.lockbench.catalog.Trait.RECONSTRUCTION;

import java.util.List;
import org.lockbench.clog.Clog;
import org.lockbench.clog.ControlLockClog;
import org.lockbench.clog.GranularLockingClog;
import org.lockbench.clog.GroupUpdateClog;
import org.lockbench.clog.NoContentLockClog;
import org.lockbench.procarray.BatchedEnding;
import org.lockbench.procarray.DensePgxact;
import org.lockbench.procarray.ExclusiveEnding;
import org.lockbench.procarray.Pgxact;
import org.lockbench.procarray.PgxactArray;
import org.lockbench.procarray.XidEnding;
import org.lockbench.sinval.HasMessagesQueue;
import org.lockbench.sinval.InvalidationQueue;
import org.lockbench.sinval.LockedQueue;

/** The structures that a transaction passes through between its start and its end. */
public final class TransactionSubjects {
  public static final Subject<Pgxact.Factory> PGXACT =
      new Subject<>(
          "pgxact",
          "Where backends advertise their xids: snapshots are consistent and horizons safe",
          "packed",
          "padded",
          List.of(
              new Variant<>(
                  "packed",
                  "12 bytes each, so five or six backends write to one line",
                  "9.2, ed0b409d",
                  PgxactArray.packed(/* reducedAccess= */ false)),
              new Variant<>(
                  "padded",
                  "Each entry has a line to itself",
                  "the PGXACT thread, never committed",
                  PgxactArray.padded(/* reducedAccess= */ false),
                  RECONSTRUCTION),
              new Variant<>(
                  "reduced-access",
                  "Packed, and a transaction's end zeroes xmin once instead of twice",
                  "10, 6bad580d",
                  PgxactArray.packed(/* reducedAccess= */ true)),
              new Variant<>(
                  "padded-reduced",
                  "Both of those patches",
                  "the PGXACT thread, never committed",
                  PgxactArray.padded(/* reducedAccess= */ true),
                  RECONSTRUCTION),
              new Variant<>(
                  "dense",
                  "Snapshots scan an array of xids alone, and are reused until a transaction ends",
                  "14, 941697c3 and 623a9ba7",
                  DensePgxact::new)));

  public static final Subject<XidEnding.Factory> PROCARRAY =
      new Subject<>(
          "procarray",
          "Ending a transaction: no xid leaves the running set while a snapshot is being built",
          "exclusive",
          "batched",
          List.of(
              new Variant<>(
                  "exclusive",
                  "Every committer takes ProcArrayLock",
                  "9.5",
                  (memory, backends, lock, clearer) -> new ExclusiveEnding(lock, clearer)),
              new Variant<>(
                  "batched",
                  "When the lock is busy, one leader clears a whole group",
                  "9.6, 0e141c0f",
                  BatchedEnding::new)));

  public static final Subject<Clog.Factory> CLOG =
      new Subject<>(
          "clog",
          "The commit log: no status is lost, and no subtransaction commits before its parent",
          "control-lock",
          "group-update",
          List.of(
              new Variant<>(
                  "control-lock",
                  "Every writer takes CLogControlLock exclusively",
                  "9.6",
                  (memory, settings, lwlocks, running) ->
                      new ControlLockClog(memory, settings, lwlocks)),
              new Variant<>(
                  "group-update",
                  "When the lock is busy, one leader writes for a whole group",
                  "11, baaf272a",
                  GroupUpdateClog::withOneLock),
              new Variant<>(
                  "granular-locking",
                  "Writers share the control lock, and take a lock on the page",
                  "the CLOG thread, never committed",
                  (memory, settings, lwlocks, running) ->
                      new GranularLockingClog(memory, settings, lwlocks),
                  RECONSTRUCTION),
              new Variant<>(
                  "no-content-lock",
                  "Writers share the control lock, and set each status by CAS",
                  "the CLOG thread, never committed",
                  (memory, settings, lwlocks, running) ->
                      new NoContentLockClog(memory, settings, lwlocks),
                  RECONSTRUCTION),
              new Variant<>(
                  "banks",
                  "Group update, with a lock for every 16 buffers",
                  "17, 53c2a97a",
                  GroupUpdateClog::withBanks)));

  public static final Subject<InvalidationQueue.Factory> SINVAL =
      new Subject<>(
          "sinval",
          "Cache invalidation: each backend gets every message in order, or else a reset",
          "locked",
          "has-messages",
          List.of(
              new Variant<>(
                  "locked", "Every poll takes an LWLock and a spinlock", "9.1", LockedQueue::new),
              new Variant<>(
                  "has-messages",
                  "Senders flag every backend, and an empty poll is one load",
                  "9.2, b4fbe392",
                  HasMessagesQueue::new)));

  private TransactionSubjects() {}
}
