package org.lockbench.pgbench;

import static org.lockbench.clog.ClogSubject.CLOG;
import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.procarray.PgxactSubject.PGXACT;
import static org.lockbench.procarray.ProcarraySubject.PROCARRAY;
import static org.lockbench.sinval.SinvalSubject.SINVAL;
import static org.lockbench.workload.Crowd.onEveryThread;

import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.catalog.Catalog;
import org.lockbench.procarray.ProcArraySettings;
import org.lockbench.procarray.Snapshot;
import org.lockbench.shmem.SharedMemory;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class TransactionsTest {
  private static final Catalog CATALOG = Catalog.load();
  private static final int THREADS = 4;

  @ParameterizedTest
  @CsvSource({
    "packed,exclusive,control-lock,locked,spinlock",
    "padded,batched,group-update,has-messages,atomic",
    "dense,batched,banks,has-messages,atomic-queue-bit",
    "reduced-access,batched,granular-locking,locked,jdk-stamped"
  })
  void wholeTransactionsRunOnAnyCombination(
      String pgxact, String procarray, String clog, String sinval, String lwlock) throws Exception {
    SharedMemory memory = SharedMemory.compact();
    Backends backends = new Backends(memory, THREADS, 1);
    Transactions.Variants variants =
        new Transactions.Variants(
            CATALOG.variant(PGXACT, pgxact).factory(),
            CATALOG.variant(PROCARRAY, procarray).factory(),
            CATALOG.variant(CLOG, clog).factory(),
            CATALOG.variant(SINVAL, sinval).factory(),
            CATALOG.variant(LWLOCK, lwlock).factory());
    Transactions transactions =
        new Transactions(memory, variants, ProcArraySettings.of(THREADS, 2), 16, 65_000, 0);
    for (int iteration = 0; iteration < 2; iteration++) {
      transactions.beginIteration();
      onEveryThread(
          THREADS,
          5000,
          slot -> {
            Backend backend = backends.get(slot);
            transactions.pollInvalidations(backend);
            Snapshot snapshot = transactions.takeSnapshot(backend);
            transactions.assignXid(backend);
            transactions.assignSubxid(backend);
            transactions.readStatus(backend, snapshot);
            transactions.dropSnapshot(backend);
            transactions.commit(backend);
          });
      transactions.check();
      backends.checkAtRest();
    }
  }
}
