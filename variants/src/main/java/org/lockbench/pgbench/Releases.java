package org.lockbench.pgbench;

import static org.lockbench.buffer.MappingSubject.MAPPING;
import static org.lockbench.buffer.SweepSubject.SWEEP;
import static org.lockbench.clog.ClogSubject.CLOG;
import static org.lockbench.descriptor.DescriptorSubject.DESCRIPTOR;
import static org.lockbench.fastpath.FastpathSubject.FASTPATH;
import static org.lockbench.hash.FreelistSubject.FREELIST;
import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.pin.PinSubject.PIN;
import static org.lockbench.procarray.PgxactSubject.PGXACT;
import static org.lockbench.procarray.ProcarraySubject.PROCARRAY;
import static org.lockbench.sinval.SinvalSubject.SINVAL;
import static org.lockbench.wal.FlushSubject.FLUSH;
import static org.lockbench.wal.WalSubject.WAL;

import java.util.Map;
import org.lockbench.catalog.Release;

/** Which variant of each subject a release had. */
final class Releases {
  static final Release PG9_1 =
      new Release(Map.of(), 8, 901)
          .with(LWLOCK, "spinlock")
          .with(PIN, "spinlock")
          .with(DESCRIPTOR, "separate-locks")
          .with(FREELIST, "single-spinlock")
          .with(MAPPING, "partitions-16")
          .with(SWEEP, "lwlock")
          // Until ed0b409d (9.2), xid and xmin lay in each backend's large PGPROC.
          .with(PGXACT, "padded")
          .with(PROCARRAY, "exclusive")
          .with(CLOG, "control-lock")
          .with(SINVAL, "locked")
          .with(FASTPATH, "shared-table")
          .with(WAL, "single-lock")
          .with(FLUSH, "write-lock");

  static final Release PG9_4 =
      PG9_1
          .withVersion(904)
          .with(PGXACT, "packed")
          .with(SINVAL, "has-messages")
          .with(FASTPATH, "slots-16")
          .with(WAL, "insert-locks")
          .with(FLUSH, "commit-delay")
          .withClogBuffers(32);

  static final Release PG9_5 =
      PG9_4
          .withVersion(905)
          .with(LWLOCK, "atomic")
          .with(MAPPING, "partitions-128")
          .with(SWEEP, "lockless");

  static final Release PG9_6 =
      PG9_5
          .withVersion(906)
          .with(LWLOCK, "atomic-queue-bit")
          .with(PIN, "cas-backoff")
          .with(DESCRIPTOR, "aligned-64")
          .with(FREELIST, "partitioned-32")
          .with(PROCARRAY, "batched")
          .withClogBuffers(128);

  static final Release PG11 =
      PG9_6.withVersion(1100).with(PGXACT, "reduced-access").with(CLOG, "group-update");

  static final Release PG14 = PG11.withVersion(1400).with(PGXACT, "dense");

  static final Release PG17 =
      PG14.withVersion(1700)
          .with(LWLOCK, "constant-dequeue")
          .with(MAPPING, "one-partition")
          .with(CLOG, "banks")
          .with(WAL, "atomic-progress")
          .withClogBuffers(1024);

  static final Release PG18 = PG17.withVersion(1800).with(FASTPATH, "slot-groups");

  static final Release PG19 = PG18.withVersion(1900).with(PIN, "merged-lock");

  static final Release BEST =
      PG17.with(PIN, "fetch-add")
          .with(LWLOCK, "reader-biased")
          .with(MAPPING, "versioned")
          .with(FREELIST, "backend-cache");

  private Releases() {}
}
