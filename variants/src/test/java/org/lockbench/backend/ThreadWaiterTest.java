package org.lockbench.backend;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ThreadWaiterTest {
  private final ThreadWaiter waiter = new ThreadWaiter();

  @Test
  void permitsAddUp() {
    waiter.postPermit();
    waiter.postPermit();
    assertThat(waiter.takePermit()).isFalse();
    assertThat(waiter.takePermit()).isFalse();
    assertThat(waiter.permits()).isZero();
  }

  @Test
  void onlyAPostEndsAWaitAndAnInterruptIsKept() throws Exception {
    FutureTask<Boolean> wait = new FutureTask<>(() -> waiter.takePermit() && Thread.interrupted());
    Thread thread = new Thread(wait);
    thread.start();
    while (thread.getState() != Thread.State.WAITING) {
      Thread.onSpinWait();
    }
    thread.interrupt();
    thread.join(50);
    assertThat(wait).isNotDone();
    waiter.postPermit();
    assertThat(wait.get(50, TimeUnit.SECONDS)).isTrue();
  }

  @Test
  void aLeftOverUnparkDoesNotShortenASleep() {
    LockSupport.unpark(Thread.currentThread());
    long start = System.nanoTime();
    waiter.sleep(5000);
    assertThat(Duration.ofNanos(System.nanoTime() - start))
        .isGreaterThanOrEqualTo(Duration.ofMillis(5));
  }
}
