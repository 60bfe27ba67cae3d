package org.lockbench.checks;

/** How long a job searches. */
enum Effort {
  PLAIN,
  DEEP;

  /** For one JCStress test, or one iteration of a soak. */
  int stressMillis() {
    return this == DEEP ? 600 : 400;
  }

  int schedules(int plain) {
    return this == DEEP ? 3 * plain : plain;
  }
}
