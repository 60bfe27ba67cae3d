package org.lockbench.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class DeadlineTest {
  private static final Duration LIMIT = Duration.ofSeconds(5);

  private final Deadline deadline = new Deadline(0);
  private long now;

  @Test
  void itPassesOnceAndNeverEarly() {
    deadline.set(LIMIT, OptionalLong.of(42));
    assertThat(ticks(5)).isEmpty();
    assertThat(ticks(1)).extracting(limit -> limit.pid).containsExactly(OptionalLong.of(42));
    assertThat(ticks(20)).isEmpty();
    assertThat(deadline.lateTicks()).isZero();
  }

  @Test
  void aSuspensionDoesNotCountButAHangAfterItDoes() {
    deadline.set(LIMIT, OptionalLong.empty());
    assertThat(ticks(5)).isEmpty();
    now += Duration.ofHours(1).toNanos();
    assertThat(ticks(1)).isEmpty();
    assertThat(deadline.lateTicks()).isOne();
    assertThat(ticks(1)).hasSize(1);
  }

  @Test
  void progressStartsItAgainAndClearingStopsIt() {
    for (int turn = 0; turn < 3; turn++) {
      deadline.set(LIMIT, OptionalLong.empty());
      assertThat(ticks(5)).isEmpty();
    }
    deadline.clear();
    assertThat(ticks(20)).isEmpty();
  }

  private List<Deadline.Limit> ticks(int count) {
    List<Deadline.Limit> passed = new ArrayList<>();
    for (int tick = 0; tick < count; tick++) {
      now += Deadline.TICK.toNanos();
      deadline.tick(now).ifPresent(passed::add);
    }
    return passed;
  }
}
