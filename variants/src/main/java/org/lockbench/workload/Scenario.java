package org.lockbench.workload;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleSupplier;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.Trait;
import org.lockbench.catalog.internal.WorkUnit;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.workload.internal.Build;
import org.lockbench.workload.internal.Conversion;

/** A subject, a value for each of its parameters, and a number of threads, known to be possible. */
public final class Scenario {
  private final Catalog catalog;
  private final Subject<?> subject;
  private final Map<String, String> values;
  private final int threads;
  private final Survey survey;
  private final DoubleSupplier unitNanos;

  private Scenario(
      Catalog catalog,
      Subject<?> subject,
      Map<String, String> values,
      int threads,
      Survey survey,
      DoubleSupplier unitNanos) {
    this.catalog = catalog;
    this.subject = subject;
    this.values = values;
    this.threads = threads;
    this.survey = survey;
    this.unitNanos = unitNanos;
  }

  /**
   * Validates by building the workload, so that no rule has to be stated twice. It does not
   * prewarm, and builds once for all the scenarios that differ only in work units.
   *
   * @param overrides parameters that differ from their defaults, {@code variant} among them
   * @throws IllegalArgumentException with one line that names what is impossible, or too large for
   *     this JVM's heap
   */
  public static Scenario of(
      Catalog catalog, Subject<?> subject, Map<String, String> overrides, int threads) {
    SharedMemory memory = SharedMemory.compact();
    Build asked =
        new Build(catalog, subject, overrides, memory, Trial.newBackends(memory, threads));
    return new Scenario(
        catalog, subject, asked.values(), threads, Survey.of(catalog, asked), WorkUnit::nanos);
  }

  /** The same, with its times converted by another length of a work unit than this JVM measures. */
  public Scenario withWorkUnit(double nanos) {
    return new Scenario(catalog, subject, values, threads, survey, () -> nanos);
  }

  public Trial start(SharedMemory memory) {
    return new Trial(catalog, subject, valuesInUnits(), threads, memory);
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

  /** The same, with work units in the place of each time. */
  public Map<String, String> valuesInUnits() {
    Map<String, String> converted = new LinkedHashMap<>(values);
    conversion()
        .ifPresent(
            times -> times.units().forEach((name, units) -> converted.put(name, "" + units)));
    return converted;
  }

  /** Empty if no value is a time. It serves the commands, and may change. */
  public Optional<Conversion> conversion() {
    return Conversion.of(subject, values, unitNanos);
  }

  public int threads() {
    return threads;
  }

  /** Those of the measured variant and of all that it is built on. */
  public Set<Trait> traits() {
    return survey.traits();
  }

  /**
   * A safe estimate of the heap that one live {@link Trial} needs in aligned memory, its checks
   * included. It leaves out the JVM's own needs, and may differ by a few MB between two JVMs.
   */
  public long heapBytes() {
    return survey.footprint().heapBytes(threads, traits());
  }

  /** The bytes of the shared records, pages and disks that operations may come back to. */
  public long sharedBytes() {
    return survey.footprint().sharedBytes();
  }

  /**
   * Refuses an iteration in which the xids would run out. For one of more than five seconds it may
   * run the workload for about a second, so call it before anything is being measured.
   *
   * @throws IllegalArgumentException with one line that names the longest iteration that fits
   */
  public void requireIterationFits(Duration iteration) {
    int cpus = Runtime.getRuntime().availableProcessors();
    if (survey.drawsXids() && XidSupply.isInDoubt(iteration) && skipReason(cpus).isEmpty()) {
      Point point = new Point(subject, values, threads);
      point
          .inspect(catalog, Point.FULL_SIZE, trial -> XidBurst.measure(trial, iteration, cpus))
          .ifPresent(supply -> supply.require(iteration, point.toString()));
    }
  }

  /** Why this must not run on {@code cpus} CPUs, if it must not. */
  public Optional<String> skipReason(int cpus) {
    if (Trial.isTooMany(threads, traits())) {
      return Optional.of("it " + Trait.AT_MOST_511_THREADS.description());
    }
    if (threads <= cpus || !traits().contains(Trait.NEVER_SLEEPS)) {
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
