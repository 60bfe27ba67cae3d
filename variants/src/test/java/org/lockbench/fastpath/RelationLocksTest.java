package org.lockbench.fastpath;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.lockbench.fastpath.FastpathSubject.FASTPATH;
import static org.lockbench.fastpath.RelationMode.ACCESS_EXCLUSIVE;
import static org.lockbench.fastpath.RelationMode.ACCESS_SHARE;
import static org.lockbench.fastpath.RelationMode.ROW_EXCLUSIVE;
import static org.lockbench.fastpath.RelationMode.SHARE_UPDATE_EXCLUSIVE;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.backend.Event;
import org.lockbench.catalog.Catalog;
import org.lockbench.hash.SpinlockArrayFreelists;
import org.lockbench.lwlock.RecordingLocks;
import org.lockbench.shmem.SharedMemory;

class RelationLocksTest {
  private static final Catalog CATALOG = Catalog.load();
  private static final int BACKENDS = 3;
  private static final int ROOM = 400;

  private final SharedMemory memory = SharedMemory.compact();
  private final Backends backends = new Backends(memory, BACKENDS, 0);
  private final Backend backend = backends.get(0);
  private final RecordingLocks lwlocks = new RecordingLocks(memory);

  private RelationLocks locks(String variant, int maxLocks) {
    RelationLocks.Settings settings =
        new RelationLocks.Settings(
            BACKENDS, ROOM, maxLocks, lwlocks, SpinlockArrayFreelists::asCommitted, 32);
    return CATALOG.variant(FASTPATH, variant).factory().create(memory, settings);
  }

  /** The model is a list with an item for each acquisition. */
  @ParameterizedTest
  @ValueSource(strings = {"shared-table", "slots-16", "slot-groups"})
  void grantsExactlyWhatConflictsWithNoOtherBackend(String variant) {
    RelationLocks locks = locks(variant, 32);
    Random random = new Random(15);
    List<Hold> model = new ArrayList<>();
    for (int step = 0; step < 4000; step++) {
      int action = random.nextInt(100);
      int slot = random.nextInt(BACKENDS);
      if (action == 0) {
        locks.releaseAll(backends.get(slot));
        model.removeIf(hold -> hold.slot() == slot);
      } else if (action < 20 && !model.isEmpty()) {
        Hold hold = model.remove(random.nextInt(model.size()));
        locks.release(backends.get(hold.slot()), (int) hold.tag(), hold.mode());
      } else {
        RelationMode mode = RelationMode.numbered(1 + random.nextInt(action < 90 ? 3 : 8));
        Hold wanted = new Hold(slot, random.nextInt(48), mode);
        boolean free = model.stream().noneMatch(hold -> conflict(hold, wanted));
        assertThat(locks.tryAcquire(backends.get(slot), (int) wanted.tag(), mode)).isEqualTo(free);
        if (free) {
          model.add(wanted);
        }
      }
      if (step % 20 == 0) {
        assertThat(locks.checkAtRest()).isEqualTo(model.stream().distinct().count());
      }
    }
    for (Event event : List.of(Event.TRANSFERS, Event.SLOT_OVERFLOWS)) {
      assertThat(backend.total(event) > 0).isEqualTo(!variant.equals("shared-table"));
    }
  }

  private static boolean conflict(Hold held, Hold wanted) {
    return held.slot() != wanted.slot()
        && held.tag() == wanted.tag()
        && (held.mode().conflicts & wanted.mode().bit()) != 0;
  }

  @ParameterizedTest
  @CsvSource({
    // variant, maxLocks, relations, the step between their numbers, slots taken
    "slots-16, 64, 16, 1, 16",
    "slots-16, 64, 17, 1, 16",
    "slot-groups, 16, 17, 1, 16",
    "slot-groups, 64, 200, 1, 64",
    "slot-groups, 65, 200, 1, 128",
    "slot-groups, 64, 64, 4, 16"
  })
  void aFullGroupOverflowsUntilTheTransactionEnds(
      String variant, int maxLocks, int relations, int step, int slots) {
    RelationLocks locks = locks(variant, maxLocks);
    for (long transaction = 1; transaction <= 2; transaction++) {
      for (int relation = 0; relation < relations; relation++) {
        locks.acquire(backend, relation * step, ACCESS_SHARE);
      }
      assertThat(locks.checkAtRest()).isEqualTo(relations);
      locks.releaseAll(backend);
      assertThat(backend.total(Event.FAST_GRANTS)).isEqualTo(transaction * slots);
      assertThat(backend.total(Event.SLOT_OVERFLOWS)).isEqualTo(transaction * (relations - slots));
    }
  }

  /** The virtual xid's start and end, each relation, and one release of both. */
  @ParameterizedTest
  @ValueSource(strings = {"slots-16", "slot-groups"})
  void aQueryOnATableAndItsIndexTakesItsOwnLockFiveTimes(String variant) {
    RelationLocks locks = locks(variant, 64);
    locks.lockVirtualXid(backend);
    assertThat(locks.acquire(backend, 1, ACCESS_SHARE)).isTrue();
    assertThat(locks.acquire(backend, 2, ACCESS_SHARE)).isTrue();
    assertThat(locks.acquire(backend, 1, ACCESS_SHARE)).isFalse();
    assertThat(locks.checkAtRest()).isEqualTo(3);
    locks.releaseAll(backend);
    assertThat(lwlocks.acquired()).isEqualTo(Map.of("PGPROC fast path", 5));
    assertThat(locks.checkAtRest()).isZero();
  }

  @Test
  void xidsAndTheMiddleModeUseOnlyTheTable() {
    RelationLocks locks = locks("slots-16", 64);
    locks.lockXid(backend, 7);
    locks.acquire(backend, 7, SHARE_UPDATE_EXCLUSIVE);
    locks.unlockXid(backend, 7);
    locks.releaseAll(backend);
    assertThat(lwlocks.acquired()).isEqualTo(Map.of("lock partition", 4));
  }

  @Test
  void aStrongLockVisitsEveryBackend() {
    RelationLocks locks = locks("slots-16", 64);
    locks.acquire(backend, 7, ACCESS_EXCLUSIVE);
    assertThat(lwlocks.acquired())
        .isEqualTo(Map.of("PGPROC fast path", BACKENDS, "lock partition", 1));
  }

  @Test
  void misuseIsRefusedAndKeepsTheOtherLocks() {
    RelationLocks locks = locks("slots-16", 64);
    for (int relation = 0; relation < ROOM; relation++) {
      locks.acquire(backend, relation, ACCESS_SHARE);
    }
    assertThatIllegalStateException()
        .isThrownBy(() -> locks.release(backend, 0, ROW_EXCLUSIVE))
        .withMessageContaining("not held");
    assertThatIllegalStateException()
        .isThrownBy(() -> locks.acquire(backend, ROOM, ACCESS_SHARE))
        .withMessageContaining("at most 400");
    assertThat(locks.checkAtRest()).isEqualTo(ROOM);
  }
}
