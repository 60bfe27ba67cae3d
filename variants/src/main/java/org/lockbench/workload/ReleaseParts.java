package org.lockbench.workload;

import static org.lockbench.catalog.BufferSubjects.FREELIST;
import static org.lockbench.catalog.BufferSubjects.MAPPING;
import static org.lockbench.catalog.BufferSubjects.SWEEP;
import static org.lockbench.catalog.LockSubjects.DESCRIPTOR;
import static org.lockbench.catalog.LockSubjects.LWLOCK;
import static org.lockbench.catalog.LockSubjects.PIN;
import static org.lockbench.catalog.ReleaseSubjects.PGBENCH;
import static org.lockbench.catalog.TransactionSubjects.CLOG;
import static org.lockbench.catalog.TransactionSubjects.PGXACT;
import static org.lockbench.catalog.TransactionSubjects.PROCARRAY;
import static org.lockbench.catalog.TransactionSubjects.SINVAL;

import java.util.List;
import java.util.stream.Stream;
import org.lockbench.buffer.BufferPool;
import org.lockbench.catalog.Release;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.Trait;

/** The variants that a release had, except where a parameter names another. */
final class ReleaseParts {
  private static final String AS_RELEASED = "release";

  private static final Parameter CLOG_BUFFERS =
      new Parameter("clogBuffers", AS_RELEASED, "CLOG pages in memory");

  static final List<Parameter> PARAMETERS =
      Stream.concat(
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
                      SINVAL)
                  .map(ReleaseParts::parameter),
              Stream.of(CLOG_BUFFERS))
          .toList();

  private final Setup setup;
  private final Release release;

  ReleaseParts(Setup setup) {
    this.setup = setup;
    release = setup.variant(PGBENCH);
  }

  private static Parameter parameter(Subject<?> subject) {
    return Parameter.variantOf(subject, AS_RELEASED);
  }

  BufferPool.Parts pool() {
    if (setup.hasTrait(FREELIST, nameOf(FREELIST), Trait.STRANDS_MEMORY)) {
      throw setup.rejected(parameter(FREELIST), "one that can use all memory, as the pool does");
    }
    return new BufferPool.Parts(
        of(MAPPING), of(SWEEP), of(PIN), of(DESCRIPTOR), of(LWLOCK), of(FREELIST));
  }

  Transactions.Variants transactions() {
    return new Transactions.Variants(of(PGXACT), of(PROCARRAY), of(CLOG), of(SINVAL), of(LWLOCK));
  }

  int clogBuffers() {
    return setup.text(CLOG_BUFFERS.name()).equals(AS_RELEASED)
        ? release.clogBuffers()
        : setup.integer(CLOG_BUFFERS, 4, 4096);
  }

  private <F> F of(Subject<F> subject) {
    return setup.variant(subject, nameOf(subject));
  }

  private String nameOf(Subject<?> subject) {
    String name = setup.text(subject.name());
    return name.equals(AS_RELEASED) ? release.variantOf(subject) : name;
  }
}
