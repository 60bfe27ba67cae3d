package org.lockbench.wal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lockbench.wal.FlushSubject.FLUSH;
import static org.lockbench.wal.WalSubject.WAL;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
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
import org.lockbench.backend.Waiter;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Variant;
import org.lockbench.lwlock.QueueBitLWLock;
import org.lockbench.shmem.SharedMemory;

/** One thread plays every backend. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WalTest {
  private static final Catalog CATALOG = Catalog.load();
  private static final WalSettings SMALL = new WalSettings(3, 4, 128, 2, 0, 0);

  private final SharedMemory memory = SharedMemory.compact();
  private final Backends backends = new Backends(memory, 3, 1, SleepHook::new);
  private final Backend first = backends.get(0);
  private IntConsumer duringSleep = micros -> {};

  static Stream<String> wals() {
    return CATALOG.variants(WAL).stream().map(Variant::name);
  }

  static Stream<Arguments> pairs() {
    return wals()
        .flatMap(
            wal -> CATALOG.variants(FLUSH).stream().map(each -> Arguments.of(wal, each.name())));
  }

  @ParameterizedTest
  @MethodSource("pairs")
  void recordsTileTheLogAndAreSyncedAtMostOnce(String walName, String flushName) {
    Wal wal = wal(walName);
    WalFlush flush = flush(flushName, wal, CommitDelay.NONE);
    SplittableRandom random = new SplittableRandom(1);
    long end = SMALL.start();
    for (int records = 1; records <= 500; records++) {
      Backend backend = backends.get(random.nextInt(3));
      int length = random.nextInt(24, random.nextBoolean() ? 64 : 1200);
      end += (length + 7) / 8 * 8L;
      assertThat(wal.insert(backend, length)).isEqualTo(end);
      if (random.nextInt(4) == 0) {
        flush.flush(backend, end);
        assertThat(wal.writer().isDurable(end)).isTrue();
        long locked = total(Event.WRITE_LOCKS);
        flush.flush(backend.peer((backend.slot() + 1) % 3), end);
        assertThat(total(Event.WRITE_LOCKS)).isEqualTo(locked);
      }
      assertThat(wal.audit()).isEqualTo(records);
    }
    assertThat(end).as("the log has passed the wrap").isGreaterThan(Positions.PERIOD);
  }

  @ParameterizedTest
  @MethodSource("wals")
  void aPageIsWrittenOnlyWhenItsBufferIsNeededAndASegmentIsSyncedAtItsEnd(String name) {
    Wal wal = wal(name);
    for (int pages = 1; pages <= 12; pages++) {
      wal.insert(first, SMALL.pageBytes());
      wal.audit();
      assertThat(total(Event.WAL_WRITES)).isEqualTo(Math.max(0, pages - SMALL.pages()));
      // The log starts one ring before the end of a segment.
      assertThat(total(Event.SYNCS)).isEqualTo(pages < 2 * SMALL.pages() ? 0 : 1);
    }
  }

  @ParameterizedTest
  @CsvSource({"single-lock, 128", "insert-locks, 160", "atomic-progress, 160"})
  void onlyARecordThatFillsAPageRaisesTheWriteRequest(String name, int request) {
    Wal wal = wal(name);
    long end = wal.insert(first, 80);
    wal.insert(first, 24);
    assertThat(wal.writer().refreshTarget(first, end)).isEqualTo(end);
    wal.insert(first, 56);
    assertThat(wal.writer().refreshTarget(first, end)).isEqualTo(SMALL.start() + request);
  }

  @ParameterizedTest
  @MethodSource("pairs")
  void aFlushTakesLaterRecordsAlong(String walName, String flushName) {
    Wal wal = wal(walName);
    long own = wal.insert(first, 24);
    long later = wal.insert(backends.get(1), 24);
    flush(flushName, wal, CommitDelay.NONE).flush(first, own);
    assertThat(wal.writer().isDurable(later)).isTrue();
    assertThat(total(Event.SYNCS)).isOne();
  }

  @ParameterizedTest
  @CsvSource({"single-lock", "insert-locks"})
  void aRecordThatArrivesDuringTheDelaySharesTheSync(String name) {
    Wal wal = wal(name);
    List<Long> arrivals = new ArrayList<>();
    duringSleep = micros -> arrivals.add(wal.insert(backends.get(1), 24));
    flush("commit-delay", wal, new CommitDelay(7, backend -> true))
        .flush(first, wal.insert(first, 24));
    assertThat(arrivals).singleElement().matches(wal.writer()::isDurable);
    assertThat(total(Event.SYNCS)).isOne();
  }

  @ParameterizedTest
  @CsvSource({"7, 0, 1", "7, 1, 1", "7, 2, 0", "0, 0, 0"})
  void theLeaderSleepsOnlyAmongEnoughSiblings(int micros, int siblings, int sleeps) {
    Wal wal = wal("single-lock");
    ActiveBackends active = new ActiveBackends(memory, 3);
    active.setActive(first, true);
    active.setActive(backends.get(2), true);
    List<Integer> slept = new ArrayList<>();
    duringSleep = slept::add;
    flush("commit-delay", wal, new CommitDelay(micros, each -> active.hasSiblings(each, siblings)))
        .flush(first, wal.insert(first, 24));
    assertThat(slept).hasSize(sleeps).allMatch(each -> each == micros);
  }

  /** Each of these inserts a second record by hand, with one mistake. */
  @ParameterizedTest
  @CsvSource({
    "0, 0, 0, W2, without its header",
    "1, 0, 8, W1, does not point to its predecessor",
    "1, 8, 0, W2, was overwritten",
    "2, 0, 0, W2, out of its turn"
  })
  void theAuditFindsABadRecord(int copy, int early, int misled, String invariant, String finding) {
    Wal wal = wal("single-lock");
    WalBuffers buffers = wal.writer().buffers();
    long start = wal.insert(first, 40);
    WalRecord record = buffers.assemble(first, 24);
    if (copy == 2) {
      buffers.assemble(first, 24);
    }
    record.place(start - early, SMALL.start() + misled);
    record.finishChecksum();
    if (copy > 0) {
      buffers.copy(record, record.start());
    }
    assertThatThrownBy(wal.writer()::checkAtRest).hasMessageContainingAll(invariant, finding);
  }

  @Test
  void badSizesAreRefusedBeforeAnyLockIsTaken() {
    Wal wal = wal("insert-locks");
    for (int length : new int[] {23, (1 << 20) + 1}) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> wal.insert(first, length))
          .withMessageContaining("not " + length);
    }
    assertThat(wal.audit()).isZero();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> WalSettings.of(1, 3, 0, 0))
        .withMessageContaining("pages must be a power of two");
  }

  private Wal wal(String name) {
    return CATALOG.variant(WAL, name).factory().create(memory, SMALL, QueueBitLWLock::new);
  }

  private WalFlush flush(String name, Wal wal, CommitDelay delay) {
    return CATALOG.variant(FLUSH, name).factory().create(memory, wal, delay);
  }

  private long total(Event event) {
    return backends.sum(backend -> backend.total(event));
  }

  /** Nothing may wait, since there is only one thread. */
  private final class SleepHook implements Waiter {
    @Override
    public void pause() {
      throw new AssertionError("a backend spun");
    }

    @Override
    public void sleep(int micros) {
      duringSleep.accept(micros);
    }

    @Override
    public boolean takePermit() {
      throw new AssertionError("a backend waited");
    }

    @Override
    public void postPermit() {
      throw new AssertionError("a backend was woken");
    }

    @Override
    public int permits() {
      return 0;
    }
  }
}
