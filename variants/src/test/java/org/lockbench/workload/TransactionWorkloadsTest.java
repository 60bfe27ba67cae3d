package org.lockbench.workload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.lockbench.catalog.TransactionSubjects.CLOG;
import static org.lockbench.catalog.TransactionSubjects.PGXACT;
import static org.lockbench.catalog.TransactionSubjects.PROCARRAY;
import static org.lockbench.catalog.TransactionSubjects.SINVAL;
import static org.lockbench.clog.ClogSettings.XIDS_PER_PAGE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.backend.Event;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.LockSubjects;
import org.lockbench.clog.Clog;
import org.lockbench.clog.ClogSettings;
import org.lockbench.clog.ControlLockClog;
import org.lockbench.clog.XidStatus;
import org.lockbench.lwlock.LWLock;
import org.lockbench.procarray.ProcArraySettings;
import org.lockbench.procarray.Snapshot;
import org.lockbench.shmem.SharedMemory;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class TransactionWorkloadsTest {
  private static final Catalog CATALOG = Catalog.load();
  private static final int THREADS = 4;

  /** Settings that reach the slow paths: misses, new pages, resets and horizon scans. */
  private static final Map<String, Map<String, String>> HARSH =
      Map.of(
          "pgxact", Map.of("writePercent", "50", "prunePercent", "20", "idleBackends", "7"),
          "procarray", Map.of("snapshots", "1"),
          "clog", Map.of("buffers", "32", "subtransactions", "5", "lookBack", "1100000"),
          "sinval", Map.of("sendPercent", "10", "messages", "70"));

  static Stream<Arguments> variants() {
    return Stream.of(PGXACT, PROCARRAY, CLOG, SINVAL)
        .flatMap(
            subject ->
                CATALOG.variants(subject).stream()
                    .map(variant -> Arguments.of(subject.name(), variant.name())));
  }

  @ParameterizedTest
  @MethodSource("variants")
  void everyVariantKeepsItsInvariantsOverTwoIterations(String subject, String variant)
      throws Exception {
    Map<String, String> values = new HashMap<>(HARSH.get(subject));
    values.put("variant", variant);
    Trial trial =
        new Trial(CATALOG, CATALOG.subject(subject), values, THREADS, SharedMemory.compact());
    for (int iteration = 0; iteration < 2; iteration++) {
      trial.beginIteration();
      onEveryThread(2000, trial::operate);
      trial.check();
    }

    if (subject.equals("clog")) {
      assertThat(trial.backends().sum(backend -> backend.total(Event.PAGE_READS))).isPositive();
    }
  }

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
            CATALOG.variant(LockSubjects.LWLOCK, lwlock).factory());
    Transactions transactions =
        new Transactions(memory, variants, ProcArraySettings.of(THREADS, 2), 16, 65_000, 0);
    for (int iteration = 0; iteration < 2; iteration++) {
      transactions.beginIteration();
      onEveryThread(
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

  @ParameterizedTest
  @CsvSource({
    "pgxact,padded,stride,30,stride must be a multiple of 4",
    "clog,banks,buffers,24,buffers must be a multiple of 16",
    "clog,control-lock,subtransactions,65,subtransactions must be a whole number from 0 to 64",
    "sinval,locked,sendPercent,101,sendPercent must be a number"
  })
  void impossibleValuesAreNamed(
      String subject, String variant, String parameter, String value, String message) {
    Map<String, String> values = Map.of("variant", variant, parameter, value);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> Scenario.of(CATALOG, CATALOG.subject(subject), values, 2))
        .withMessageContaining(message);
  }

  @Test
  void aTransactionThatStallsForAWholeDiskHoldsTheOthersBack() throws Exception {
    SharedMemory memory = SharedMemory.compact();
    Backends backends = new Backends(memory, 2, 1);
    LWLock.Factory lwlocks = CATALOG.variant(LockSubjects.LWLOCK, "atomic").factory();
    ClogSettings settings = new ClogSettings(4, 4, XIDS_PER_PAGE, /* diskPages= */ 4, 0);
    int firstXid = XIDS_PER_PAGE;
    ClogXids xids = new ClogXids(memory, lwlocks, 2, 63, /* lookBack= */ 1, settings.diskPages());
    Clog clog = new ControlLockClog(memory, settings, lwlocks);
    clog.reset(firstXid);
    xids.reset(firstXid);
    int stalled = xids.begin(backends.get(0), clog);
    Runnable tenPages =
        () -> {
          while (xids.begin(backends.get(1), clog) < 10 * XIDS_PER_PAGE) {
            xids.end(backends.get(1));
          }
        };
    FutureTask<?> others = new FutureTask<>(tenPages, null);
    Thread runner = new Thread(others);
    runner.setDaemon(true);
    runner.start();
    while (!others.isDone() && runner.getState() != Thread.State.TIMED_WAITING) {
      Thread.sleep(1);
    }

    assertThat(others).isNotDone();
    assertThat(clog.status(backends.get(0), stalled - 1)).isEqualTo(XidStatus.COMMITTED);
    xids.end(backends.get(0));
    others.get();
    clog.checkAtRest();
  }

  private static void onEveryThread(int operations, IntConsumer operation) throws Exception {
    List<FutureTask<?>> tasks = new ArrayList<>();
    for (int thread = 0; thread < THREADS; thread++) {
      int slot = thread;
      Runnable loop =
          () -> {
            for (int done = 0; done < operations; done++) {
              operation.accept(slot);
            }
          };
      tasks.add(new FutureTask<>(loop, null));
      Thread runner = new Thread(tasks.get(slot));
      runner.setDaemon(true);
      runner.start();
    }
    for (FutureTask<?> task : tasks) {
      task.get();
    }
  }
}
