package org.lockbench.compare;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;

/** The one respect in which two partners may differ. */
record Axis(Kind kind, String name) {
  enum Kind {
    NONE,
    PARAMETER,
    BENCHMARK,
    THREADS
  }

  static final Axis NONE = new Axis(Kind.NONE, "");
  static final Axis VARIANT = new Axis(Kind.PARAMETER, Result.VARIANT);

  /** A benchmark's own parameter called {@code threads} or {@code benchmark} comes first. */
  static Axis named(String name, List<ResultSet> sources) {
    boolean parameter =
        sources.stream()
            .flatMap(source -> source.rows().stream())
            .anyMatch(row -> row.params().containsKey(name));
    return new Axis(
        switch (parameter ? "" : name) {
          case "benchmark" -> Kind.BENCHMARK;
          case "threads" -> Kind.THREADS;
          default -> Kind.PARAMETER;
        },
        name);
  }

  /** Where the row lies on this axis; null if its file does not say. */
  @Nullable String value(Result row) {
    return switch (kind) {
      case NONE -> null;
      case PARAMETER -> row.params().get(name);
      case BENCHMARK -> row.method();
      case THREADS -> row.threads() == Result.UNKNOWN_THREADS ? null : "" + row.threads();
    };
  }

  /** The rows that have one baseline: a benchmark's thread counts, and otherwise a whole class. */
  String family(Result row) {
    return kind == Kind.THREADS ? row.benchmark() : row.benchmarkClass();
  }

  /** The row without its place on this axis, so that it equals its partners in all of these. */
  String benchmark(Result row) {
    return kind == Kind.BENCHMARK ? row.benchmarkClass() : row.benchmark();
  }

  int threads(Result row) {
    return kind == Kind.THREADS ? Result.UNKNOWN_THREADS : row.threads();
  }

  Map<String, String> params(Result row) {
    Map<String, String> params = new TreeMap<>(row.params());
    if (kind == Kind.PARAMETER) {
      params.remove(name);
    }
    return params;
  }
}
