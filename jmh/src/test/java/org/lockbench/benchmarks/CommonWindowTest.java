package org.lockbench.benchmarks;

import static java.util.concurrent.TimeUnit.MICROSECONDS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class CommonWindowTest {
  /** Four threads share two CPUs for a millisecond, and do 4,000 operations. */
  private final CommonWindow window =
      new CommonWindow(1_000_000, new long[] {500, 500, 1000, 2000}, OptionalLong.of(2_000_000));

  @Test
  void allOperationsShareOneWindow() {
    assertThat(window.throughput(MICROSECONDS)).isEqualTo(4);
    assertThat(window.throughput(MILLISECONDS)).isEqualTo(4000);
    assertThat(window.averageTime(MICROSECONDS)).isEqualTo(1);
    assertThat(window.fairness()).isEqualTo(0.25);
    assertThat(window.cpuNanosPerOperation()).hasValue(500);
  }

  @Test
  void anOperationMeansWhatItMeansToJmh() {
    CommonWindow scaled = window.counting(10, 4);
    assertThat(scaled.throughput(MICROSECONDS)).isEqualTo(10);
    assertThat(scaled.averageTime(MICROSECONDS)).isEqualTo(0.4);
    assertThat(scaled.cpuNanosPerOperation()).hasValue(200);
  }
}
