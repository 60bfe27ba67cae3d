package org.lockbench.workload;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lockbench.clog.ClogSubject.CLOG;
import static org.lockbench.pgbench.PgbenchSubject.PGBENCH;
import static org.lockbench.pin.PinSubject.PIN;
import static org.lockbench.procarray.PgxactSubject.PGXACT;
import static org.lockbench.procarray.ProcarraySubject.PROCARRAY;
import static org.lockbench.sinval.SinvalSubject.SINVAL;
import static org.lockbench.spinlock.SpinlockSubject.SPINLOCK;
import static org.lockbench.workload.Rigged.real;
import static org.lockbench.workload.Rigged.skipping;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.lockbench.backend.Backend;
import org.lockbench.catalog.Catalog;
import org.lockbench.clog.Clog;
import org.lockbench.descriptor.BufferDescriptor;
import org.lockbench.pin.PinProtocol;
import org.lockbench.pin.UsageRule;
import org.lockbench.procarray.Pgxact;
import org.lockbench.procarray.XidEnding;
import org.lockbench.shmem.InvariantViolation;
import org.lockbench.sinval.InvalidationQueue;
import org.lockbench.sinval.Messages;
import org.lockbench.spinlock.Mutex;

/** O1: no variant gets credit for work that it did not do. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WorkDoneTest {
  private static final Catalog CATALOG = Catalog.load();

  static Stream<Arguments> workloads() {
    return Stream.concat(
        CATALOG.subjects().stream().map(each -> Arguments.of(each.name(), "thinkTime=0")),
        Stream.of(
            Arguments.of("pin", "control=floor"),
            Arguments.of("pin", "control=empty"),
            Arguments.of("lwlock", "control=floor"),
            Arguments.of("lwlock", "control=empty"),
            Arguments.of("pgbench", "script=tpcb"),
            Arguments.of("pgbench", "script=savepoints")));
  }

  @ParameterizedTest
  @MethodSource("workloads")
  void oneOperationThatWasCountedButNotDoneIsFound(String subject, String settings) {
    Trial trial = new Rigged(CATALOG).trial(CATALOG.subject(subject), 1, settings);
    // Prewarming is no operation, and a check may follow a check as well as an iteration.
    trial.check();
    for (int iteration = 0; iteration < 2; iteration++) {
      trial.beginIteration();
      operateAndCheck(trial, 100);
      operateAndCheck(trial, 100);
    }
    trial.backends().get(0).countOperation();
    assertThatThrownBy(trial::check).hasMessageContaining("O1");
  }

  @ParameterizedTest
  @CsvSource({
    "1, 0, 100",
    "1, 0, 0",
    "1000, 0, 100",
    "1000, 0, 0",
    "1000, 0, 50",
    "1, 2, 100",
    "1000, 2, 0"
  })
  void aMutexMustRunEachSectionOnce(int period, int runs, int writePercent) {
    AtomicInteger calls = new AtomicInteger();
    Mutex mutex =
        (backend, section) -> {
          int value = 0;
          for (int left = calls.incrementAndGet() % period == 0 ? runs : 1; left > 0; left--) {
            value = section.run(backend);
          }
          return value;
        };
    assertCaught(spinlock(mutex, 1, writePercent), "O1");
  }

  @Test
  void aMutexMustRunTheSectionThatItWasGiven() {
    AtomicReference<Mutex.CriticalSection> first = new AtomicReference<>();
    Mutex mutex =
        (backend, section) -> first.updateAndGet(old -> old == null ? section : old).run(backend);
    assertCaught(spinlock(mutex, 1, 50), "writing sections");
  }

  @Test
  void aCombiningMutexMayRunSectionsOnAnotherThreadAsAnotherBackend() {
    ExecutorService combiner = Executors.newSingleThreadExecutor();
    try {
      Mutex mutex =
          (backend, section) ->
              CompletableFuture.supplyAsync(() -> section.run(backend.peer(0)), combiner).join();
      assertThatCode(() -> operateAndCheck(spinlock(mutex, 2, 50), 200)).doesNotThrowAnyException();
    } finally {
      combiner.shutdown();
    }
  }

  @Test
  void aPinMustShowInTheRefcount() {
    PinProtocol real = real(PIN, "spinlock");
    PinProtocol lazy =
        new PinProtocol() {
          @Override
          public boolean pin(Backend backend, BufferDescriptor buffer, UsageRule rule) {
            return true;
          }

          @Override
          public void unpin(Backend backend, BufferDescriptor buffer) {}

          @Override
          public void markDirty(Backend backend, BufferDescriptor buffer) {
            real.markDirty(backend, buffer);
          }

          @Override
          public int lockHeader(Backend backend, BufferDescriptor buffer) {
            return real.lockHeader(backend, buffer);
          }

          @Override
          public void unlockHeader(Backend backend, BufferDescriptor buffer, int locked, int edit) {
            real.unlockHeader(backend, buffer, locked, edit);
          }
        };
    assertCaught(Rigged.with(PIN, lazy).trial(PIN, 1, "variant=rigged"), "under one pin");
  }

  @ParameterizedTest
  @CsvSource({
    "pgxact, variant=rigged, publishXid, 1, not advertised",
    "pgxact, variant=rigged snapshots=1 writePercent=100, takeSnapshot, 1000, X3",
    "pgbench, pgxact=rigged, takeSnapshot, 1, a new snapshot"
  })
  void aPgxactMustAdvertiseAndScan(
      String subject, String settings, String method, int period, String finding) {
    Pgxact.Factory real = real(PGXACT, "packed");
    Pgxact.Factory lazy =
        (memory, sizes, variables) ->
            skipping(Pgxact.class, real.create(memory, sizes, variables), period, method);
    assertCaught(Rigged.with(PGXACT, lazy).trial(CATALOG.subject(subject), 1, settings), finding);
  }

  @ParameterizedTest
  @CsvSource({"0, left the xid running", "10, X3"})
  void everyTransactionMustEnd(int snapshots, String finding) {
    XidEnding.Factory real = real(PROCARRAY, "exclusive");
    XidEnding.Factory lazy =
        (memory, backends, lock, clearer) ->
            skipping(XidEnding.class, real.create(memory, backends, lock, clearer), 1000, "end");
    String settings = "variant=rigged snapshots=" + snapshots;
    assertCaught(Rigged.with(PROCARRAY, lazy).trial(PROCARRAY, 1, settings), finding);
  }

  @Test
  void aClogMustRecordEveryStatusWhateverItsOwnCheckSays() {
    Clog.Factory real = real(CLOG, "control-lock");
    Clog.Factory lazy =
        (memory, sizes, lwlocks, running) ->
            skipping(Clog.class, real.create(memory, sizes, lwlocks, running), 1000, "setStatus");
    Rigged rigged = Rigged.with(CLOG, lazy);
    assertCaught(rigged.trial(CLOG, 1, "variant=rigged"), "reads as IN_PROGRESS");
    // Among so many tellers, none of the transactions' own lookups meets a skipped xid.
    String settings = "clog=rigged script=savepoints scale=10000 buffers=512 age=1000000";
    assertCaught(rigged.trial(PGBENCH, 1, settings), "reads as IN_PROGRESS");
  }

  @Test
  void aPollMustNotPutOffItsMessages() {
    InvalidationQueue.Factory real = real(SINVAL, "locked");
    InvalidationQueue.Factory lazy =
        (memory, sizes, lwlocks) ->
            skipping(InvalidationQueue.class, real.create(memory, sizes, lwlocks), 1000, "poll");
    String settings = "variant=rigged sendPercent=100";
    assertCaught(Rigged.with(SINVAL, lazy).trial(SINVAL, 1, settings), "missed their own send");
  }

  @Test
  void aQueueMustNotAnswerEveryPollWithAReset() {
    InvalidationQueue lazy =
        new InvalidationQueue() {
          @Override
          public void send(Backend backend, Messages messages) {}

          @Override
          public void poll(Backend backend, Receiver receiver) {
            receiver.reset(backend);
          }

          @Override
          public void checkAtRest() {}
        };
    Rigged rigged = Rigged.with(SINVAL, (memory, sizes, lwlocks) -> lazy);
    assertCaught(rigged.trial(SINVAL, 2, "variant=rigged"), "had not fallen behind");
  }

  @Test
  void aBackendThatReallyFallsBehindMayBeReset() {
    Trial trial = new Rigged(CATALOG).trial(SINVAL, 2, "sendPercent=100 messages=5000");
    assertThatCode(() -> operateAndCheck(trial, 20)).doesNotThrowAnyException();
  }

  private static Trial spinlock(Mutex mutex, int backends, int writePercent) {
    return Rigged.with(SPINLOCK, memory -> mutex)
        .trial(SPINLOCK, backends, "variant=rigged writePercent=" + writePercent);
  }

  private static void assertCaught(Trial trial, String finding) {
    trial.beginIteration();
    assertThatThrownBy(() -> operateAndCheck(trial, 1500))
        .isInstanceOf(InvariantViolation.class)
        .hasMessageContaining(finding);
  }

  private static void operateAndCheck(Trial trial, int operations) {
    for (int operation = 0; operation < operations; operation++) {
      trial.operate(operation % trial.backends().count());
    }
    trial.check();
  }
}
