package org.lockbench.benchmarks.internal;

/** How many CPUs the benchmark's threads have to share. */
public final class Cpus {
  /** Set where the threads are confined to fewer CPUs than the JVM sees. */
  public static final String PROPERTY = "lockbench.cpus";

  private Cpus() {}

  public static int count() {
    String chosen = System.getProperty(PROPERTY);
    if (chosen == null) {
      return Runtime.getRuntime().availableProcessors();
    }
    if (!chosen.matches("[1-9]\\d{0,5}")) {
      throw new IllegalArgumentException(
          "-D" + PROPERTY + " must be a number of CPUs, not '" + chosen + "'");
    }
    return Integer.parseInt(chosen);
  }
}
