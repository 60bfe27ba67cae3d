package org.lockbench.pgbench;

import static org.lockbench.buffer.MappingSubject.MAPPING;
import static org.lockbench.buffer.SweepSubject.SWEEP;
import static org.lockbench.clog.ClogSubject.CLOG;
import static org.lockbench.descriptor.DescriptorSubject.DESCRIPTOR;
import static org.lockbench.fastpath.FastpathSubject.FASTPATH;
import static org.lockbench.hash.FreelistSubject.FREELIST;
import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.pgbench.PgbenchSubject.PGBENCH;
import static org.lockbench.pin.PinSubject.PIN;
import static org.lockbench.procarray.PgxactSubject.PGXACT;
import static org.lockbench.procarray.ProcarraySubject.PROCARRAY;
import static org.lockbench.sinval.SinvalSubject.SINVAL;
import static org.lockbench.wal.FlushSubject.FLUSH;
import static org.lockbench.wal.WalSubject.WAL;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.lockbench.buffer.BufferPool;
import org.lockbench.buffer.Generation;
import org.lockbench.buffer.internal.PoolSettings;
import org.lockbench.catalog.Release;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Subject;

/** The variants that a release had, except where a parameter names another. */
final class ReleaseParts {
  private static final String AS_RELEASED = "release";

  private static final Setting<Optional<Integer>> CLOG_BUFFERS =
      Setting.integer("clogBuffers", 128, 4, 4096, "CLOG pages in memory").orElse(AS_RELEASED);

  static final List<Setting<?>> SETTINGS =
      Stream.<Setting<?>>concat(
              Stream.<Subject<?>>of(
                      LWLOCK,
                      PIN,
                      DESCRIPTOR,
                      FREELIST,
                      MAPPING,
                      SWEEP,
                      PGXACT,
                      PROCARRAY,
                      CLOG,
                      SINVAL,
                      FASTPATH,
                      WAL,
                      FLUSH)
                  .map(ReleaseParts::setting),
              Stream.of(CLOG_BUFFERS))
          .toList();

  private final Setup setup;
  private final Release release;

  ReleaseParts(Setup setup) {
    this.setup = setup;
    release = setup.variant(PGBENCH);
  }

  private static Setting<Optional<String>> setting(Subject<?> subject) {
    return Setting.variantOf(subject, subject.before()).orElse(AS_RELEASED);
  }

  BufferPool.Parts pool() {
    return new BufferPool.Parts(
        of(MAPPING),
        of(SWEEP),
        of(PIN),
        of(DESCRIPTOR),
        of(LWLOCK),
        PoolSettings.freelist(setup, nameOf(FREELIST)));
  }

  Transactions.Variants transactions() {
    return new Transactions.Variants(of(PGXACT), of(PROCARRAY), of(CLOG), of(LWLOCK));
  }

  int version() {
    return release.version();
  }

  Generation generation() {
    if (version() < 906) {
      return Generation.UP_TO_9_5;
    }
    return version() < 1400 ? Generation.FROM_9_6 : Generation.FROM_14;
  }

  int clogBuffers() {
    return setup.get(CLOG_BUFFERS).orElse(release.clogBuffers());
  }

  <F> F of(Subject<F> subject) {
    return setup.variant(subject, nameOf(subject)).factory();
  }

  /** A plug-in's release may be older than a subject, and then has 9.4's variant of it. */
  private String nameOf(Subject<?> subject) {
    String released =
        release.variants().getOrDefault(subject.name(), Releases.PG9_4.variantOf(subject));
    return setup.get(setting(subject)).orElse(released);
  }
}
