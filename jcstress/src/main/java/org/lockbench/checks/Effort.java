package org.lockbench.checks;

/** How long a job searches. */
enum Effort {
  PLAIN,
  DEEP;

  /** For one JCStress test. */
  int stressMillis() {
    return this == DEEP ? 600 : 400;
  }

  /** For one iteration of a soak. */
  int soakMillis() {
    return this == DEEP ? 600 : 150;
  }

  int schedules(int plain) {
    return this == DEEP ? 3 * plain : plain;
  }
}
