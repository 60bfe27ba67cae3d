package org.lockbench.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.lockbench.run.RunFailure;

class StacksTest {
  private static final String WORKER = "[Pin-jmh-worker-1 tid=7];java.lang.Thread.run;";
  private static final String LOOP = WORKER + "generated.Pin.operation_thrpt_jmhStub;";
  private static final String DELAY = "org.lockbench.backend.SpinDelay.perform";
  private static final String WORK = "org.lockbench.backend.Backend.work";
  private static final String UNMEASURED =
      "[main tid=1];java.lang.Object.wait 500\n"
          + WORKER
          + "org.lockbench.workload.Trial.check 500\n";

  private final Stacks stacks =
      Stacks.ofWorkers(
          UNMEASURED
              + (LOOP + WORK + " 50\n")
              + (LOOP + DELAY + ";org.lockbench.shmem.SharedRecord.get 30\n")
              + (LOOP + DELAY + ";java.util.concurrent.locks.LockSupport.parkNanos;futex 15\n")
              + (LOOP + "java.util.concurrent.locks.LockSupport.unpark 5\n"));

  @Test
  void onlyTheMeasuringLoopCountsAndASleepingSpinnerIsParked() {
    assertThat(stacks.total()).isEqualTo(100);
    assertThat(stacks.share(Activity.SPINNING)).isEqualTo(0.30);
    assertThat(stacks.share(Activity.PARKED)).isEqualTo(0.15);
    assertThat(stacks.share(Activity.WORKING)).isEqualTo(0.55);
  }

  @Test
  void anAccessToSharedMemoryCountsTowardsItsCaller() {
    assertThat(stacks.topFrames(2)).containsExactly(Map.entry(WORK, 50L), Map.entry(DELAY, 30L));
  }

  @Test
  void noSamplesIsAnError() {
    assertThatThrownBy(() -> Stacks.ofWorkers(UNMEASURED).requireSamples("pin/cas"))
        .isInstanceOf(RunFailure.class)
        .hasMessageContaining("no samples of pin/cas");
  }

  @Test
  void aDifferenceComparesSharesAndNotCounts() {
    String unchanged = FlameGraphs.difference("t", stacks, stacks);
    assertThat(FlameGraphs.difference("t", stacks.scaledTo(700), stacks)).isEqualTo(unchanged);
    assertThat(FlameGraphs.difference("t", Stacks.ofWorkers(LOOP + WORK + " 100"), stacks))
        .isNotEqualTo(unchanged);
  }

  @Test
  void graphsLeaveOutPackages() {
    assertThat(FlameGraphs.of("t", stacks))
        .contains("Backend.work")
        .doesNotContain("org.lockbench");
  }
}
