package org.lockbench.workload;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.pgbench.PgbenchSubject.PGBENCH;
import static org.lockbench.wal.FlushSubject.FLUSH;
import static org.lockbench.wal.WalSubject.WAL;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.lockbench.backend.Backend;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.Variant;
import org.lockbench.lwlock.AtomicLWLock;
import org.lockbench.lwlock.LWLock;
import org.lockbench.lwlock.LockMode;
import org.lockbench.wal.WalFlush;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WalWorkloadsTest {
  private static final int THREADS = 4;

  /** Records that outgrow the ring make inserters wait for one another's progress. */
  private static final String TIGHT = " walPages=2 maxBytes=20000 insertLocks=2 writeCost=0";

  private static final Rigged WITH_PLUGIN =
      Rigged.<LWLock.Factory>with(LWLOCK, address -> new ReleasedLock(new AtomicLWLock(address)));

  static Stream<String> lwlocks() {
    return names(LWLOCK);
  }

  @ParameterizedTest
  @MethodSource("lwlocks")
  void everyVariantKeepsItsInvariantsOverEveryLock(String lwlock) throws Exception {
    for (String wal : names(WAL).toList()) {
      soak(WAL, "variant=" + wal + " lwlock=" + lwlock + TIGHT);
      for (String flush : names(FLUSH).toList()) {
        soak(
            FLUSH,
            "variant=%s wal=%s lwlock=%s syncCost=500 commitDelay=1 commitSiblings=2%s"
                .formatted(flush, wal, lwlock, TIGHT));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"pg9.1, rigged", "pg17, rigged", "pg9.4, jdk-reentrant", "pg17, jdk-stamped"})
  void transactionsCommitOverALockWithoutWaitsOfItsOwn(String release, String lwlock)
      throws Exception {
    soak(PGBENCH, "script=tpcb scale=1 variant=" + release + " lwlock=" + lwlock);
  }

  @Test
  void aFlushThatReturnsEarlyGetsNoScore() {
    WalFlush.Factory real = Rigged.real(FLUSH, "acquire-or-wait");
    WalFlush.Factory lazy =
        (memory, wal, delay) ->
            Rigged.skipping(WalFlush.class, real.create(memory, wal, delay), 2, "flush");
    Trial trial = Rigged.with(FLUSH, lazy).trial(FLUSH, 1, "variant=rigged syncCost=0");
    for (int commit = 0; commit < 3; commit++) {
      trial.operate(0);
    }
    assertThatThrownBy(trial::check).hasMessageContaining("F1");
  }

  @Test
  void theLongestRecordCannotBeShorterThanTheShortest() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> WITH_PLUGIN.trial(WAL, 1, "minBytes=2000"))
        .withMessageContaining("maxBytes must be at least minBytes, which is 2000, not '1024'");
  }

  private static void soak(Subject<?> subject, String settings) throws Exception {
    Trial trial = WITH_PLUGIN.trial(subject, THREADS, settings);
    Crowd.onEveryThread(THREADS, 30, trial::operate);
    trial.check();
  }

  private static Stream<String> names(Subject<?> subject) {
    return WITH_PLUGIN.catalog().variants(subject).stream().map(Variant::name);
  }

  /** A plug-in's lock, with just the methods of 0.1.0. */
  private record ReleasedLock(LWLock lock) implements LWLock {
    @Override
    public void acquire(Backend backend, LockMode mode) {
      lock.acquire(backend, mode);
    }

    @Override
    public boolean tryAcquire(Backend backend, LockMode mode) {
      return lock.tryAcquire(backend, mode);
    }

    @Override
    public void release(Backend backend, LockMode mode) {
      lock.release(backend, mode);
    }

    @Override
    public void checkAtRest() {
      lock.checkAtRest();
    }
  }
}
