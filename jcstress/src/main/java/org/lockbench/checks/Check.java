package org.lockbench.checks;

import java.util.List;
import java.util.Map;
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
    SCRIPT,
    SOAK
  }

  /** Runs in a worker. {@code schedules} is the budget of a model check. */
  interface Body {
    Result run(Job job, int schedules) throws Exception;
  }

  private static final int DEFAULT_SCHEDULES = 1_000;

  final String name;
  final String invariants;
  final Kind kind;
  final Body body;
  @Nullable Class<?> stressTest;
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
    Check check =
        new Check(name, invariants, Kind.STRESS, (job, unused) -> StressRunner.run(test, job));
    check.stressTest = test;
    return check;
  }

  /** Three threads under Lincheck, with a fresh model for every schedule. */
  public static Check model(String name, String invariants, Supplier<Model> model) {
    return new Check(
        name, invariants, Kind.MODEL, (job, schedules) -> ModelChecker.check(model, schedules));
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
        (job, schedules) -> ModelChecker.checkLinearizable(operations, specification, schedules));
  }

  /** Ordinary code that runs once, and throws if something is wrong. */
  public static Check script(String name, String invariants, Runnable script) {
    return new Check(name, invariants, Kind.SCRIPT, (job, unused) -> Result.of(script));
  }

  /** The benchmark's own workload on real threads, with some of its parameters changed. */
  public static Check soak(String name, int threads, Map<String, String> parameters) {
    return new Check(
        name,
        "those of the workload",
        Kind.SOAK,
        (job, unused) -> Soak.run(job, threads, parameters));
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

  /** Replaces a model check's budget of 1,000 schedules, which a deep run multiplies. */
  public Check schedules(int count) {
    schedules = count;
    return this;
  }

  boolean appliesTo(String variant) {
    return only.isEmpty() || only.contains(variant);
  }
}
