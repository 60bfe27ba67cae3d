package org.lockbench.catalog;

import static org.lockbench.catalog.BufferSubjects.FREELIST;
import static org.lockbench.catalog.BufferSubjects.MAPPING;
import static org.lockbench.catalog.BufferSubjects.SWEEP;
import static org.lockbench.catalog.LockSubjects.DESCRIPTOR;
import static org.lockbench.catalog.LockSubjects.LWLOCK;
import static org.lockbench.catalog.LockSubjects.PIN;
import static org.lockbench.catalog.TransactionSubjects.CLOG;
import static org.lockbench.catalog.TransactionSubjects.PGXACT;
import static org.lockbench.catalog.TransactionSubjects.PROCARRAY;
import static org.lockbench.catalog.TransactionSubjects.SINVAL;

import java.util.List;
import java.util.Map;

/** The patches together, as PostgreSQL's releases combined them. */
public final class ReleaseSubjects {
  private static final Release PG9_4 =
      new Release(Map.of(), 32)
          .with(LWLOCK, "spinlock")
          .with(PIN, "spinlock")
          // 9.4 left the alignment to luck. It gets the lucky case, so as not to handicap it.
          .with(DESCRIPTOR, "aligned-64")
          .with(FREELIST, "single-spinlock")
          .with(MAPPING, "partitions-16")
          .with(SWEEP, "lwlock")
          .with(PGXACT, "packed")
          .with(PROCARRAY, "exclusive")
          .with(CLOG, "control-lock")
          .with(SINVAL, "has-messages");

  private static final Release PG9_5 =
      PG9_4.with(LWLOCK, "atomic").with(MAPPING, "partitions-128").with(SWEEP, "lockless");

  private static final Release PG9_6 =
      PG9_5
          .with(LWLOCK, "atomic-queue-bit")
          .with(PIN, "cas-backoff")
          .with(FREELIST, "partitioned-32")
          .with(PROCARRAY, "batched")
          .withClogBuffers(128);

  private static final Release PG11 =
      PG9_6.with(PGXACT, "reduced-access").with(CLOG, "group-update");

  private static final Release PG14 = PG11.with(PGXACT, "dense");

  private static final Release PG17 = PG14.with(CLOG, "banks").withClogBuffers(1024);

  public static final Subject<Release> PGBENCH =
      new Subject<>(
          "pgbench",
          "The lock traffic of whole transactions, through every structure: balances add up",
          "pg9.4",
          "pg17",
          List.of(
              new Variant<>("pg9.4", "Before the patches", "9.4", PG9_4),
              new Variant<>(
                  "pg9.5",
                  "Adds atomic LWLocks, 128 partitions and the lockless sweep",
                  "9.5",
                  PG9_5),
              new Variant<>(
                  "pg9.6",
                  "Adds CAS pins, 32 freelists, batched ProcArray removal and 128 CLOG buffers",
                  "9.6",
                  PG9_6),
              new Variant<>(
                  "pg11", "Adds CLOG group updates and reduced PGXACT access", "11", PG11),
              new Variant<>("pg14", "Adds dense xid arrays and snapshot reuse", "14", PG14),
              new Variant<>("pg17", "Adds CLOG banks and 1,024 CLOG buffers", "17", PG17)));

  private ReleaseSubjects() {}
}
