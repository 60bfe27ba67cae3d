package org.lockbench.duel.internal;

import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.openjdk.jmh.annotations.Mode;

/**
 * What one fork measures.
 *
 * @param params as JMH is given them
 * @param setting what it has in common with its rivals
 * @param variant what tells it from them
 */
public record Contender(
    Side side, Declared declared, Map<String, String> params, Setting setting, String variant) {

  /** A row as the results name it, less its variant. */
  public record Setting(String benchmark, Mode mode, int threads, Map<String, String> params) {
    public String benchmarkClass() {
      return benchmark.substring(0, benchmark.lastIndexOf('.'));
    }

    /** The class without its package. */
    public String simpleClass() {
      return benchmarkClass().substring(benchmarkClass().lastIndexOf('.') + 1);
    }

    /** Without the parameters, of which there may be many combinations. */
    public String shortName() {
      return simpleClass() + benchmark.substring(benchmark.lastIndexOf('.'));
    }

    public String describe() {
      return "%s (%s, threads=%s%s)"
          .formatted(
              shortName(),
              mode.shortLabel(),
              threads,
              new TreeMap<>(params)
                  .entrySet().stream().map(param -> ", " + param).collect(Collectors.joining()));
    }
  }

  public String describe() {
    return setting.describe() + " in " + variant;
  }

  /** The benchmark's own choice holds, unless the user made one. */
  String java() {
    return side.launcher().chosenJava() == null && declared.java() != null
        ? declared.java()
        : side.launcher().java();
  }
}
