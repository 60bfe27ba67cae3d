package org.lockbench.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PaceTest {
  @ParameterizedTest
  @ValueSource(ints = {3, 16, 64, 256, 1024})
  void aCrowdsEstimateCoversTheTurnsThatItWillTake(int threads) {
    Settings settings = new Settings(6, Duration.ofMillis(100), false, false, 1);
    TurnLengths lengths =
        TurnLengths.of(new Load(threads, 2, false, 0, 1), settings.iteration(), 0);
    long turns = (long) lengths.turns() * settings.measurementIterations();
    assertThat(Pace.turns(settings, threads, 2))
        .isGreaterThan(Duration.ofNanos(turns * (lengths.leadNanos() + lengths.windowNanos())));
  }
}
