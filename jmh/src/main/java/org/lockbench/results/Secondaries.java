package org.lockbench.results;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The names of secondary metrics, which changed between JMH's releases. */
final class Secondaries {
  /** The middle dot, as it is or as a console mangled it; {@code @} in the oldest releases. */
  private static final String MARK = "(?:Â·|┬╖|[·•∙╖@]|[?\uFFFD]{1,2})";

  private static final Pattern PROFILER = Pattern.compile("^" + MARK);
  private static final Pattern PERCENTILE = Pattern.compile(MARK + "(?=p[01]\\.\\d+$)");

  /** No method is called {@code 50}, so a name that ends in {@code p0.50} needs no mark. */
  private static final Pattern LABEL =
      Pattern.compile("(?::|(?=" + MARK + "))(?=.)|(?:^|[^\\w$])(?=p[01]\\.\\d+$)");

  private static final Map<String, String> LATENCIES =
      Map.of("p0.50", "p50", "p0.99", "p99", "p0.999", "p99.9");

  private Secondaries() {}

  /**
   * Whether a row of a table or CSV file is named as {@code method:label} or {@code method·label}.
   */
  static boolean isSecondary(String row) {
    return LABEL.matcher(row).find();
  }

  /** As much of its benchmark's name as a secondary row gives. */
  static String owner(String row) {
    Matcher label = LABEL.matcher(row);
    return label.find() ? row.substring(0, label.start()) : row;
  }

  /** The name that 1.37 gives to a secondary row. */
  static String label(String row) {
    Matcher label = LABEL.matcher(row);
    String owner = owner(row);
    return currentName(
        label.find() ? row.substring(label.end()) : "",
        owner.substring(owner.lastIndexOf('.') + 1));
  }

  /** The name that 1.37 gives to a secondary of the given method. */
  static String currentName(String name, String method) {
    String current = PERCENTILE.matcher(PROFILER.matcher(name).replaceFirst("")).replaceFirst(":");
    return current.startsWith(method + ":") ? current.substring(method.length() + 1) : current;
  }

  /** The latencies among a sample-mode row's secondaries, for formats with no other record. */
  static Map<String, Double> latencies(Map<String, Metric> secondaries) {
    Map<String, Double> latencies = new HashMap<>();
    LATENCIES.forEach(
        (secondary, name) -> {
          Metric metric = secondaries.get(secondary);
          if (metric != null && Double.isFinite(metric.score())) {
            latencies.put(name, metric.score());
          }
        });
    return latencies;
  }
}
