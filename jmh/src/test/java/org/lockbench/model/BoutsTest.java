package org.lockbench.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import org.junit.jupiter.api.Test;

class BoutsTest {
  private static final long BATCH_NANOS = 10_000;
  private static final long TIME_SLICE_NANOS = 3_000_000;

  private long now = -7_000_000;

  @Test
  void timeWithoutACpuIsLeftOut() {
    assertThat(
            nanosPerMeeting(batch -> batch % 150 == 0 ? TIME_SLICE_NANOS : BATCH_NANOS, b -> true))
        .containsOnly(BATCH_NANOS);
  }

  @Test
  void timeAloneIsLeftOut() {
    double[] results = nanosPerMeeting(batch -> BATCH_NANOS, batch -> batch % 1000 < 300);
    assertThat(Arrays.stream(results).max().orElseThrow())
        .isBetween(1.0 * BATCH_NANOS, 1.25 * BATCH_NANOS);
  }

  @Test
  void threadsThatShareACpuGiveNoResult() {
    assertThat(nanosPerMeeting(batch -> TIME_SLICE_NANOS, batch -> true)).isEmpty();
    assertThat(nanosPerMeeting(batch -> BATCH_NANOS, batch -> batch % 300 == 0)).isEmpty();
  }

  @Test
  void aBusyMachineGivesTheFewBoutsThatItHad() {
    assertThat(nanosPerMeeting(batch -> BATCH_NANOS, batch -> batch % 20_000 < 300))
        .hasSizeBetween(10, 100);
  }

  private double[] nanosPerMeeting(IntToLongFunction nanosOfBatch, IntPredicate meets) {
    return new Bouts(() -> now)
        .run(
            new Bouts.Race() {
              private int batches;
              private int meetings;

              @Override
              public boolean batch() {
                now += nanosOfBatch.applyAsLong(++batches);
                meetings += meets.test(batches) ? 1 : 0;
                return meets.test(batches);
              }

              @Override
              public double finish(long nanos) {
                double result = (double) nanos / meetings;
                meetings = 0;
                return result;
              }
            });
  }
}
