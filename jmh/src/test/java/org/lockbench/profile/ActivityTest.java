package org.lockbench.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.backend.Waiter;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.spinlock.TtasSpinLock;

/** Activities go by method names, which a renaming would break without this. */
class ActivityTest {
  private final SharedMemory memory = SharedMemory.compact();
  private final TtasSpinLock lock = new TtasSpinLock(memory);
  private final List<Activity> seen = new ArrayList<>();

  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aRealWaitForASpinlockIsSpinningAndItsCriticalSectionIsNot() {
    Backend backend = new Backends(memory, 1, 1, ReleasingWaiter::new).get(0);
    lock.acquire(backend);
    lock.withLock(backend, unused -> sample());
    assertThat(seen).containsExactly(Activity.SPINNING, Activity.WORKING);
  }

  @Test
  void aFastPathThatTheJitFiledUnderTheLoopIsNotSpinning() {
    String spinLock = "org.lockbench.spinlock.SpinLock.";
    assertThat(Activity.of(List.of(spinLock + "acquire", spinLock + "acquireContended")))
        .isEqualTo(Activity.WORKING);
  }

  private int sample() {
    List<String> frames = new ArrayList<>();
    StackWalker.getInstance()
        .forEach(frame -> frames.add(frame.getClassName() + "." + frame.getMethodName()));
    seen.add(Activity.of(frames));
    return 0;
  }

  private final class ReleasingWaiter implements Waiter {
    @Override
    public void pause() {
      int unused = sample();
      lock.release();
    }

    @Override
    public void sleep(int micros) {}

    @Override
    public boolean takePermit() {
      return false;
    }

    @Override
    public void postPermit() {}

    @Override
    public int permits() {
      return 0;
    }
  }
}
