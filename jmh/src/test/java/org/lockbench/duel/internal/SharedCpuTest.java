package org.lockbench.duel.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIf;
import org.lockbench.duel.internal.SharedCpu.Times;

@EnabledIf("theSystemTimesThreads")
@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SharedCpuTest {
  /** A shell that spins, and ends by itself after a minute of CPU time. */
  private static final class Spinner implements SharedCpu.Fork {
    final Process process =
        new ProcessBuilder("sh", "-c", "ulimit -t 60; while :; do :; done").start();
    long started;

    Spinner() throws IOException {}

    @Override
    public long pid() {
      return process.pid();
    }

    @Override
    public long threadsStarted() {
      return started;
    }

    String allowedCpus() throws IOException {
      return Files.readString(Path.of("/proc/" + pid() + "/status"))
          .replaceFirst("(?s).*Cpus_allowed_list:\\s+(\\S+).*", "$1");
    }
  }

  private final List<Spinner> forks = new ArrayList<>();

  static boolean theSystemTimesThreads() {
    return Files.exists(Path.of("/proc/self/schedstat"));
  }

  @BeforeEach
  void start() throws IOException {
    forks.add(new Spinner());
    forks.add(new Spinner());
  }

  @AfterEach
  void end() {
    forks.forEach(fork -> fork.process.destroyForcibly());
  }

  private void letEachRun() {
    for (Spinner fork : forks) {
      Times before = Times.of(fork.pid());
      while (Times.of(fork.pid()).equals(before)) {
        Thread.onSpinWait();
      }
    }
  }

  @Test
  void workersEndOnOneCpu() throws IOException {
    SharedCpu.after(this::letEachRun, forks);
    assertThat(forks.get(0).allowedCpus()).matches("\\d+").isEqualTo(forks.get(1).allowedCpus());
  }

  @Test
  void nobodyIsBoundIfOneForkStartsThreads() throws IOException {
    String free = forks.get(0).allowedCpus();
    SharedCpu.after(
        () -> {
          letEachRun();
          forks.get(1).started++;
        },
        forks);
    assertThat(List.of(forks.get(0).allowedCpus(), forks.get(1).allowedCpus())).containsOnly(free);
  }

  @Test
  void aWorkerDidMostOfTheRecentWork() {
    Times before = new Times(Map.of(1, 900L, 2, 0L));
    assertThat(new Times(Map.of(1, 910L, 2, 90L)).workerSince(before)).contains(2);
    assertThat(new Times(Map.of(1, 940L, 2, 60L)).workerSince(before)).isEmpty();
    assertThat(before.workerSince(before)).isEmpty();
  }
}
