package org.lockbench.backend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.spinlock.TtasSpinLock;

class SpinDelayTest {
  private final List<Integer> sleeps = new ArrayList<>();
  private final SharedMemory memory = SharedMemory.compact();
  private final Backend backend = new Backends(memory, 1, 7, RecordingWaiter::new).get(0);
  private final SpinDelay delay = backend.spinDelay();

  @Test
  void aHeldLockIsCalledStuckAfterAThousandGrowingSleeps() {
    TtasSpinLock lock = new TtasSpinLock(memory);
    lock.acquire(backend);
    assertThatIllegalStateException()
        .isThrownBy(() -> lock.acquire(backend))
        .withMessageContaining("stuck spinlock");

    assertThat(sleeps).hasSize(1000).startsWith(1000).allMatch(us -> us >= 1000 && us <= 1_000_000);
    assertThat(backend.total(Event.SLEEPS)).isEqualTo(1000);
    assertThat(backend.total(Event.SPINS)).isEqualTo(1001 * 100);
    int restarts = 0;
    for (int index = 1; index < sleeps.size(); index++) {
      int previous = sleeps.get(index - 1);
      if (sleeps.get(index) == 1000 && previous > 500_000) {
        restarts++;
      } else {
        assertThat(sleeps.get(index)).isBetween(previous, 2 * previous);
      }
    }
    assertThat(restarts).isPositive();
  }

  @Test
  void spinsPerDelayRisesFastAndFallsSlowlyWithinItsRange() {
    delay.finish();
    assertThat(delay.spinsPerDelay()).isEqualTo(200);
    waitUntilOneSleep();
    assertThat(delay.spinsPerDelay()).isEqualTo(199);
    for (int wait = 0; wait < 300; wait++) {
      waitUntilOneSleep();
    }
    assertThat(delay.spinsPerDelay()).isEqualTo(10);
    assertThat(sleeps).containsOnly(1000);
    for (int wait = 0; wait < 20; wait++) {
      delay.finish();
    }
    assertThat(delay.spinsPerDelay()).isEqualTo(1000);
  }

  private void waitUntilOneSleep() {
    for (int spins = delay.spinsPerDelay(); spins > 0; spins--) {
      delay.perform();
    }
    delay.finish();
  }

  private final class RecordingWaiter implements Waiter {
    @Override
    public void pause() {}

    @Override
    public void sleep(int micros) {
      sleeps.add(micros);
    }

    @Override
    public boolean takePermit() {
      throw new AssertionError("a spinlock never uses the semaphore");
    }

    @Override
    public void postPermit() {
      throw new AssertionError("a spinlock never uses the semaphore");
    }

    @Override
    public int permits() {
      return 0;
    }
  }
}
