package org.lockbench.checks;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lockbench.catalog.Subject;

/**
 * One check, written once for all the variants of a subject. It gets its variant from {@link
 * UnderTest}. Each factory takes a name and the invariants at stake, such as "L1, L2".
 */
public final class Check {
  enum Kind {
    STRESS,
    MODEL,
    ORDERING,
    SCRIPT,
    SOAK
  }

  /** Runs in a worker. */
  interface Body {
    Result run(Job job) throws Exception;
  }

  private static final int DEFAULT_SCHEDULES = 1_000;
  private static final int ORDERING_SCHEDULES = 3_000;

  final String name;
  final String invariants;
  final Kind kind;
  final Body body;
  @Nullable Class<?> stressTest;
  @Nullable Supplier<Model> model;
  @Nullable Subject<?> across;
  List<String> only = List.of();
  int schedules = DEFAULT_SCHEDULES;

  private Check(String name, String invariants, Kind kind, Body body) {
    this.name = name;
    this.invariants = invariants;
    this.kind = kind;
    this.body = body;
  }

  /** A JCStress test. It is skipped where its actors outnumber the CPUs. */
  public static Check stress(String name, String invariants, Class<?> test) {
    Check check = new Check(name, invariants, Kind.STRESS, job -> StressRunner.run(test, job));
    check.stressTest = test;
    return check;
  }

  /**
   * Three threads under Lincheck, with a fresh model for every schedule. The same model also runs
   * on a weak memory, as the check {@code NAME-ordering}.
   */
  public static Check model(String name, String invariants, Supplier<Model> model) {
    Check check =
        new Check(name, invariants, Kind.MODEL, job -> ModelChecker.check(model, job.schedules()));
    check.model = model;
    return check;
  }

  /**
   * Lincheck's linearizability check, over random three-thread scenarios.
   *
   * @param operations a {@link Fixture} with five backends and {@code @Operation} methods. Their
   *     {@code ThreadIdGen} parameter, from 0 to 4, is the slot to use.
   * @param specification a sequential class with the same methods
   */
  public static Check linearizable(
      String name, String invariants, Class<? extends Fixture> operations, Class<?> specification) {
    return new Check(
        name,
        invariants,
        Kind.MODEL,
        job -> ModelChecker.checkLinearizable(operations, specification, job.schedules()));
  }

  /** Ordinary code that runs once, and throws if something is wrong. */
  public static Check script(String name, String invariants, Runnable script) {
    return new Check(name, invariants, Kind.SCRIPT, job -> Result.of(script));
  }

  /** The benchmark's own workload on real threads, with some of its parameters changed. */
  public static Check soak(String name, int threads, Map<String, String> parameters) {
    return new Check(
        name, "those of the workload", Kind.SOAK, job -> Soak.run(job, threads, parameters));
  }

  /** Repeats the check on every variant of a subject that this one is built on. */
  public Check across(Subject<?> other) {
    across = other;
    return this;
  }

  /**
   * For a check of a mechanism that only these variants have. A plug-in's variant gets it only from
   * a suite of its own.
   */
  public Check only(String... variants) {
    only = List.of(variants);
    return this;
  }

  /** Replaces Lincheck's budget of 1,000 schedules, which a deep run multiplies. */
  public Check schedules(int count) {
    schedules = count;
    return this;
  }

  /** The same model on a weak memory. Empty for the other kinds of check. */
  Optional<Check> ordering() {
    Supplier<Model> scene = model;
    if (scene == null) {
      return Optional.empty();
    }
    Check twin =
        new Check(
            name + "-ordering",
            invariants,
            Kind.ORDERING,
            job -> OrderingChecker.check(scene, job.schedules()));
    twin.across = across;
    twin.only = only;
    return Optional.of(twin.schedules(ORDERING_SCHEDULES));
  }

  boolean appliesTo(String variant) {
    return only.isEmpty() || only.contains(variant);
  }
}
