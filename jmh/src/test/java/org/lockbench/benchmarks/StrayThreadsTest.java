package org.lockbench.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lockbench.benchmarks.internal.StrayThreads;

class StrayThreadsTest {
  private final Semaphore leave = new Semaphore(0);

  @Test
  void onlyNewLiveThreadsOfStrangersCount() throws InterruptedException {
    Thread earlier = start("earlier");
    StrayThreads strays = StrayThreads.sinceNow();
    List<Thread> later =
        Stream.of("mine", "lockbench-guard", "jit-warmup", "a-jmh-worker-1", "JFR Periodic Tasks")
            .map(this::start)
            .toList();
    try {
      assertThat(strays.names()).containsExactly("mine");
    } finally {
      leave.release(later.size() + 1);
    }
    earlier.join();
    for (Thread thread : later) {
      thread.join();
    }
    assertThat(strays.names()).isEmpty();
    assertThat(strays.cpuNanos()).isZero();
    assertThat(strays.areBusy()).isFalse();
  }

  private Thread start(String name) {
    Thread thread = new Thread(leave::acquireUninterruptibly, name);
    thread.start();
    return thread;
  }
}
