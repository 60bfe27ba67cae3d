package org.lockbench.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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
  void stacksThatWereCutShortAreNoSamplesOfTheLoop() {
    Stacks stray = Stacks.ofWorkers(UNMEASURED + "[Pin-jmh-worker-1 tid=7];unknown_Java 3\n");
    assertThatThrownBy(() -> stray.requireSamples("pin/cas")).isInstanceOf(RunFailure.class);
  }

  @ParameterizedTest
  @CsvSource({
    // A wrapper comes, goes or is renamed.
    "a;b;c, a;w;b;c, a;w;b;c",
    "a;w;b;c, a;b;c, a;b;c",
    "a;v;b, a;w;x;b, a;w;x;b",
    // What went away keeps its samples, and what is new gets none.
    "a;b;gone, a;w;b, a;w;b;gone",
    "a;b, a;b;new, a;b",
    // A method that both call is no wrapper.
    "a;b|a;c, a;c;b, a;b|a;c"
  })
  void aDifferenceSeesThroughWrappers(String baseline, String candidate, String aligned) {
    assertThat(of(baseline).alignedWith(of(candidate)).collapsed())
        .isEqualTo(of(aligned).collapsed());
  }

  @Test
  void aWrappedPathIsDrawnAsUnchanged() {
    assertThat(FlameGraphs.difference("t", of("a;b;c|a;d"), of("a;w;b;c|a;d")))
        .isEqualTo(FlameGraphs.difference("t", of("a;w;b;c|a;d"), of("a;w;b;c|a;d")));
  }

  private static Stacks of(String paths) {
    return Stacks.ofWorkers(LOOP + paths.replace("|", " 10\n" + LOOP) + " 10");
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
