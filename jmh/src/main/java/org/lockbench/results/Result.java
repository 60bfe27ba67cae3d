package org.lockbench.results;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.lockbench.results.internal.Pairs;
import org.lockbench.results.internal.Setup;

/**
 * One primary row of a result file.
 *
 * @param shortened whether the name comes from a text table, which drops or abbreviates packages
 * @param threads {@link #UNKNOWN_THREADS} where the file does not say
 * @param secondaries by 1.37's names, whichever release wrote them
 * @param latencies in sample mode, {@code p50}, {@code p99} and {@code p99.9} in the primary's unit
 * @param oversubscribed whether there were more threads than CPUs
 * @param predicted whether a model computed the row, with seeds in place of forks
 * @param pairs which forks took turns with those of other rows; its type is not a stable API
 * @param setup the iterations, batches and forks that the file names; its type is not a stable API
 */
public record Result(
    String benchmark,
    boolean shortened,
    Mode mode,
    int threads,
    Map<String, String> params,
    Metric primary,
    Map<String, Metric> secondaries,
    Map<String, Double> latencies,
    Jvm jvm,
    boolean oversubscribed,
    boolean predicted,
    Pairs pairs,
    Setup setup) {
  public static final int UNKNOWN_THREADS = 0;

  /** The parameter whose values are rival implementations rather than different questions. */
  public static final String VARIANT = "variant";

  public Result {
    params = sorted(params);
    secondaries = sorted(secondaries);
    latencies = sorted(latencies);
    if (!pairs.sets().isEmpty() && pairs.sets().size() != primary.forks().size()) {
      throw new IllegalArgumentException(
          pairs.sets().size() + " sets cannot have given " + primary.forks().size() + " forks");
    }
  }

  /** A row whose forks ran on their own. */
  public Result(
      String benchmark,
      boolean shortened,
      Mode mode,
      int threads,
      Map<String, String> params,
      Metric primary,
      Map<String, Metric> secondaries,
      Map<String, Double> latencies,
      Jvm jvm,
      boolean oversubscribed,
      boolean predicted) {
    this(
        benchmark,
        shortened,
        mode,
        threads,
        params,
        primary,
        secondaries,
        latencies,
        jvm,
        oversubscribed,
        predicted,
        Pairs.NONE);
  }

  /** A row of which the setup is unknown. */
  public Result(
      String benchmark,
      boolean shortened,
      Mode mode,
      int threads,
      Map<String, String> params,
      Metric primary,
      Map<String, Metric> secondaries,
      Map<String, Double> latencies,
      Jvm jvm,
      boolean oversubscribed,
      boolean predicted,
      Pairs pairs) {
    this(
        benchmark,
        shortened,
        mode,
        threads,
        params,
        primary,
        secondaries,
        latencies,
        jvm,
        oversubscribed,
        predicted,
        pairs,
        Setup.UNKNOWN);
  }

  private static <V> Map<String, V> sorted(Map<String, V> map) {
    return map.isEmpty() ? Map.of() : Collections.unmodifiableMap(new TreeMap<>(map));
  }

  /** The class, with as much of its package as the file gives. */
  public String benchmarkClass() {
    int dot = benchmark.lastIndexOf('.');
    return dot < 0 ? "" : benchmark.substring(0, dot);
  }

  /** The method, or the group of methods. */
  public String method() {
    return benchmark.substring(benchmark.lastIndexOf('.') + 1);
  }

  /** {@code Class.method}: the part of the name that every format keeps. */
  public String shortName() {
    return shortName(benchmark);
  }

  static String shortName(String benchmark) {
    return benchmark.substring(benchmark.lastIndexOf('.', benchmark.lastIndexOf('.') - 1) + 1);
  }

  /** Whether this is the name, or what a table makes of it by dropping or abbreviating packages. */
  public boolean couldBeNamed(String fullName) {
    if (!shortened) {
      return benchmark.equals(fullName);
    }
    String[] brief = benchmark.split("\\.", -1);
    String[] full = fullName.split("\\.", -1);
    int dropped = full.length - brief.length;
    for (int i = 0; dropped >= 0 && i < brief.length; i++) {
      String part = full[dropped + i];
      if (!part.equals(brief[i]) && !(brief[i].length() == 1 && part.startsWith(brief[i]))) {
        return false;
      }
    }
    return dropped >= 0;
  }

  /** The same scores, to be paired by other parameters. */
  public Result withParams(Map<String, String> others) {
    return with(benchmark, others, primary, secondaries, pairs);
  }

  /** The same scores, to be paired by another name. */
  public Result withBenchmark(String name) {
    return with(name, params, primary, secondaries, pairs);
  }

  /** The same row with another score, whose forks came from the given sets. */
  public Result withPrimary(Metric metric, Pairs itsPairs) {
    return with(benchmark, params, metric, secondaries, itsPairs);
  }

  public Result withSecondaries(Map<String, Metric> others) {
    return with(benchmark, params, primary, others, pairs);
  }

  private Result with(
      String name,
      Map<String, String> values,
      Metric metric,
      Map<String, Metric> others,
      Pairs sets) {
    return new Result(
        name,
        shortened,
        mode,
        threads,
        values,
        metric,
        others,
        latencies,
        jvm,
        oversubscribed,
        predicted,
        sets,
        setup);
  }

  /** Names the row in a message. */
  public String describe() {
    StringBuilder text = new StringBuilder(shortName()).append(" (").append(mode.label());
    if (threads != UNKNOWN_THREADS) {
      text.append(", threads=").append(threads);
    }
    params.forEach((name, value) -> text.append(", ").append(name).append('=').append(value));
    return text.append(predicted ? ", predicted)" : ")").toString();
  }
}
