package org.lockbench.pgbench;

import static org.lockbench.pgbench.PgbenchSubject.PGBENCH;
import static org.lockbench.workload.Crowd.onEveryThread;

import java.util.Map;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lockbench.catalog.Catalog;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.workload.Trial;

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
    Map<String, String> values =
        Map.of(
            "pgxact",
            pgxact,
            "procarray",
            procarray,
            "clog",
            clog,
            "sinval",
            sinval,
            "lwlock",
            lwlock,
            "script",
            "savepoints",
            "buffers",
            "256",
            "clogBuffers",
            "16",
            "lookBack",
            "65000",
            "missCost",
            "0");
    Trial trial = new Trial(CATALOG, PGBENCH, values, THREADS, SharedMemory.compact());
    for (int iteration = 0; iteration < 2; iteration++) {
      trial.beginIteration();
      onEveryThread(THREADS, 1000, trial::operate);
      trial.check();
    }
  }
}
