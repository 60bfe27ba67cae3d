package org.lockbench.checks;

import java.time.Duration;

/** How long a job searches. {@link Races} gives the last three to JCStress tests only. */
enum Effort {
  PLAIN(10_000, 0, Duration.ofSeconds(10)),
  DEEP(10_000, 0, Duration.ofSeconds(20)),
  /** For the before and the after of a patch. */
  MILLION(10_000, 1_000_000, Duration.ofSeconds(15)),
  /** Where waiting would not help: the machine has too few CPUs, or has proved too busy. */
  HURRIED(10_000, 0, Duration.ofMillis(400)),
  /** For a seeded bug, which has survived only if the goal is reached. */
  HUNT(1_000_000, 0, Duration.ofSeconds(30));

  /** The samples with overlapping actors that a JCStress test needs to pass. */
  final int overlaps;

  /** The samples that it goes on to take, if its time allows. */
  final int samples;

  final Duration stressDeadline;

  Effort(int overlaps, int samples, Duration stressDeadline) {
    this.overlaps = overlaps;
    this.samples = samples;
    this.stressDeadline = stressDeadline;
  }

  /** The rounds of a JCStress test, however soon its actors have raced enough. */
  int minRounds() {
    return this == DEEP ? 12 : 2;
  }

  /** For one iteration of a soak. */
  int soakMillis() {
    return this == DEEP ? 600 : 150;
  }

  int schedules(int plain) {
    return this == DEEP ? 3 * plain : plain;
  }
}
