package org.lockbench.workload;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.Trait;
import org.lockbench.shmem.SharedMemory;

/** A subject, a value for each of its parameters, and a number of threads, known to be possible. */
public final class Scenario {
  private final Catalog catalog;
  private final Subject<?> subject;
  private final Map<String, String> values;
  private final int threads;
  private final Set<Trait> traits;

  private Scenario(Catalog catalog, Subject<?> subject, Trial trial) {
    this.catalog = catalog;
    this.subject = subject;
    values = trial.values();
    threads = trial.backends().count();
    traits = trial.traits();
  }

  /**
   * Validates by building the workload once, so that no rule has to be stated twice.
   *
   * @param overrides parameters that differ from their defaults, {@code variant} among them
   * @throws IllegalArgumentException with one line that names what is impossible
   */
  public static Scenario of(
      Catalog catalog, Subject<?> subject, Map<String, String> overrides, int threads) {
    return new Scenario(
        catalog, subject, new Trial(catalog, subject, overrides, threads, SharedMemory.compact()));
  }

  public Trial start(SharedMemory memory) {
    return new Trial(catalog, subject, values, threads, memory);
  }

  public Catalog catalog() {
    return catalog;
  }

  public Subject<?> subject() {
    return subject;
  }

  public String variant() {
    return Objects.requireNonNull(values.get(Workloads.VARIANT));
  }

  /** Every parameter, defaults included. */
  public Map<String, String> values() {
    return values;
  }

  public int threads() {
    return threads;
  }

  /** Those of the measured variant and of all that it is built on. */
  public Set<Trait> traits() {
    return traits;
  }

  /** Why this must not run on {@code cpus} CPUs, if it must not. */
  public Optional<String> skipReason(int cpus) {
    if (threads <= cpus || !traits.contains(Trait.NEVER_SLEEPS)) {
      return Optional.empty();
    }
    return Optional.of(
        "it waits without ever sleeping, and " + threads + " threads outnumber " + cpus + " CPUs");
  }

  @Override
  public String toString() {
    return subject + "/" + variant() + " on " + threads + (threads == 1 ? " thread" : " threads");
  }
}
