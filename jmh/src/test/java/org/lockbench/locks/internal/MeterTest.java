package org.lockbench.locks.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.lockbench.locks.internal.Meter.Outcome.EXCLUSIVE;
import static org.lockbench.locks.internal.Meter.Outcome.SHARED;
import static org.lockbench.locks.internal.Meter.Outcome.WAIT;

import java.util.List;
import org.assertj.core.groups.Tuple;
import org.junit.jupiter.api.Test;

class MeterTest {
  private static final long MILLISECOND = 1_000_000;

  private final int outer = LockPlaces.number("Outer");
  private final int inner = LockPlaces.number("Inner");
  private final Meter meter = new Meter(/* hasRivals= */ true, /* timesEveryCall= */ false);

  @Test
  void aWaitInsideANestedLockBelongsToTheOuterOne() throws InterruptedException {
    meter.begin(outer, false);
    meter.end(SHARED);
    meter.begin(outer, false);
    meter.begin(inner, false);
    pause("SpinLock");
    meter.end(EXCLUSIVE);
    pause("WaitQueue");
    meter.end(SHARED);
    assertCounts(meter, tuple("Outer", "shared", 2L, 1L));
    assertThat(Meter.sum(List.of(meter)).get(0).waitedNanos()).isGreaterThan(2 * MILLISECOND);
  }

  @Test
  void aRefusalIsNoAcquisitionAndItsFollowerWaitsForThatLock() throws InterruptedException {
    meter.beginOperation();
    meter.begin(outer, false);
    meter.end(WAIT);
    assertCounts(meter);
    pause("GroupList");
    assertCounts(meter, tuple("Outer", "wait", 1L, 1L));
  }

  @Test
  void aWaitOutsideAnyLockIsNamedAfterItsCaller() throws InterruptedException {
    for (int operation = 0; operation < 2; operation++) {
      meter.beginOperation();
      pause("CasBackoffPin");
    }
    assertCounts(meter, tuple("BufferHeader", "wait", 2L, 2L));
  }

  @Test
  void aLongCallHasWaitedOnlyIfAnotherThreadRuns() throws InterruptedException {
    Meter alone = new Meter(/* hasRivals= */ false, /* timesEveryCall= */ true);
    for (Meter each : List.of(meter, alone)) {
      each.begin(outer, /* timed= */ true);
      Thread.sleep(1);
      each.end(EXCLUSIVE);
    }
    assertCounts(meter, tuple("Outer", "exclusive", 1L, 1L));
    assertCounts(alone, tuple("Outer", "exclusive", 1L, 0L));
  }

  private void pause(String caller) throws InterruptedException {
    meter.beforePause(caller);
    Thread.sleep(2);
    meter.afterPause();
  }

  private static void assertCounts(Meter meter, Tuple... expected) {
    assertThat(Meter.sum(List.of(meter)))
        .map(LockCount::family, LockCount::mode, LockCount::calls, LockCount::waits)
        .containsExactly(expected);
  }
}
