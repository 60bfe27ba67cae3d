package org.lockbench.pgbench;

import static org.lockbench.buffer.MappingSubject.MAPPING;
import static org.lockbench.buffer.SweepSubject.SWEEP;
import static org.lockbench.clog.ClogSubject.CLOG;
import static org.lockbench.descriptor.DescriptorSubject.DESCRIPTOR;
import static org.lockbench.hash.FreelistSubject.FREELIST;
import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.pin.PinSubject.PIN;
import static org.lockbench.procarray.PgxactSubject.PGXACT;
import static org.lockbench.procarray.ProcarraySubject.PROCARRAY;
import static org.lockbench.sinval.SinvalSubject.SINVAL;

import java.util.Map;
import org.lockbench.catalog.Release;

/** Which variant of each subject a release had. */
final class Releases {
  static final Release PG9_4 =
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
          .with(FREELIST, "partitioned-32")
          .with(PROCARRAY, "batched")
          .withClogBuffers(128);

  static final Release PG11 =
      PG9_6.withVersion(1100).with(PGXACT, "reduced-access").with(CLOG, "group-update");

  static final Release PG14 = PG11.withVersion(1400).with(PGXACT, "dense");

  static final Release PG17 = PG14.withVersion(1700).with(CLOG, "banks").withClogBuffers(1024);

  static final Release BEST =
      PG17.with(PIN, "fetch-add")
          .with(LWLOCK, "reader-biased")
          .with(MAPPING, "optimistic")
          .with(FREELIST, "backend-cache");

  private Releases() {}
}
