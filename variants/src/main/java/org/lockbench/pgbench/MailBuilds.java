package org.lockbench.pgbench;

import static java.util.Map.entry;
import static org.lockbench.buffer.MappingSubject.MAPPING;
import static org.lockbench.buffer.SweepSubject.SWEEP;
import static org.lockbench.clog.ClogSubject.CLOG;
import static org.lockbench.descriptor.DescriptorSubject.DESCRIPTOR;
import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.pgbench.Releases.PG9_4;
import static org.lockbench.pgbench.Releases.PG9_5;
import static org.lockbench.pgbench.Releases.PG9_6;
import static org.lockbench.pin.PinSubject.PIN;
import static org.lockbench.procarray.PgxactSubject.PGXACT;
import static org.lockbench.procarray.ProcarraySubject.PROCARRAY;

import java.util.Map;
import java.util.Optional;
import org.lockbench.catalog.Release;
import org.lockbench.catalog.Variant;

/** The builds that the mails compared, as unlisted {@code pgbench} variants named THREAD.BUILD. */
final class MailBuilds {
  private static final Release PARTITIONED = PG9_4.with(MAPPING, "partitions-128");
  private static final Release BEFORE_CAS = PG9_6.with(PIN, "spinlock").with(LWLOCK, "atomic");

  private static final Map<String, Release> BUILDS =
      Map.ofEntries(
          entry("eviction.master", PG9_4),
          entry("eviction.128-partitions", PARTITIONED),
          entry("eviction.replacement-patch", PG9_4.with(SWEEP, "spinlock")),
          entry("eviction.both", PARTITIONED.with(SWEEP, "spinlock")),
          entry("pin.3fed4174", BEFORE_CAS.withVersion(905).with(DESCRIPTOR, "separate-locks")),
          entry("pin.master", BEFORE_CAS.with(DESCRIPTOR, "packed-80")),
          entry("pin.andres", PG9_6),
          entry("clog.master", PG9_6),
          entry("clog.granular-locking", PG9_6.with(CLOG, "granular-locking")),
          entry("clog.no-content-lock", PG9_6.with(CLOG, "no-content-lock")),
          entry("clog.group-update", PG9_6.with(CLOG, "group-update")),
          entry("pgxact.master", PG9_6),
          entry("pgxact.reduced-access", PG9_6.with(PGXACT, "reduced-access")),
          entry("procarray.master", PG9_5),
          entry("procarray.batched", PG9_5.with(PROCARRAY, "batched")));

  private MailBuilds() {}

  static Optional<Variant<Release>> named(String name) {
    return Optional.ofNullable(BUILDS.get(name))
        .map(build -> new Variant<>(name, "A build from a mail", "pgsql-hackers", build));
  }
}
