package org.lockbench.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PaceTest {
  @ParameterizedTest
  @ValueSource(ints = {3, 16, 64, 256, 1024})
  void aCrowdsEstimateCoversTheTurnsThatItWillTake(int threads) {
    Settings settings = new Settings(6, Duration.ofMillis(100), false, false, 1);
    Load load = new Load(threads, 2, false, 0, 1);
    TurnLengths lengths = TurnLengths.of(load, settings.iteration(), 0);
    long turns = (long) lengths.turns() * settings.measurementIterations();
    assertThat(Pace.turns(settings, load))
        .isGreaterThan(Duration.ofNanos(turns * (lengths.leadNanos() + lengths.windowNanos())));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 16})
  void aLargeWorkloadIsExpectedToWarmUpForLonger(int threads) {
    assertThat(Pace.warmUp(new Load(threads, 2, false, 8 << 20, 1)))
        .isGreaterThan(Pace.warmUp(new Load(threads, 2, false, 4096, 1)).plusSeconds(1));
  }

  @Test
  void aLargeWorkloadIsExpectedToRefillTheCachesForAsLongAsItIsMeasured() {
    Settings settings = new Settings(6, Duration.ofMillis(100), false, false, 1);
    assertThat(Pace.turns(settings, new Load(2, 2, false, 8 << 20, 1)))
        .isGreaterThan(settings.iteration().multipliedBy(2L * settings.measurementIterations()));
  }
}
