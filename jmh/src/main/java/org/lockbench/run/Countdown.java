package org.lockbench.run;

import java.time.Duration;

/** The progress of a run whose number of forks is known. */
final class Countdown {
  private final int forks;
  private final boolean resumed;
  private final Duration expected;
  private int forksDone;
  private Duration expectedSoFar = Duration.ZERO;
  private Duration spent = Duration.ZERO;

  Countdown(int forks, boolean resumed, Duration expected) {
    this.resumed = resumed;
    this.forks = forks;
    this.expected = expected;
  }

  void finished(int count, Duration expectedOfThem, Duration time) {
    forksDone += count;
    expectedSoFar = expectedSoFar.plus(expectedOfThem);
    spent = spent.plus(time);
  }

  Duration expected() {
    return expected;
  }

  String expectation() {
    return "about %s for %s %s%s"
        .formatted(
            Pace.inWords(expected), forks, resumed ? "more " : "", forks == 1 ? "fork" : "forks");
  }

  /** The estimate is corrected by how the forks so far compare with theirs. */
  Progress.Status status(String folder) {
    double pace = forksDone < 3 ? 1 : (double) spent.toMillis() / expectedSoFar.toMillis();
    Duration left = Duration.ofMillis((long) (expected.minus(expectedSoFar).toMillis() * pace));
    return new Progress.Status(
        (double) forksDone / forks,
        "%s: fork %s of %s, about %s left"
            .formatted(folder, Math.min(forksDone + 1, forks), forks, Pace.inWords(left)));
  }
}
