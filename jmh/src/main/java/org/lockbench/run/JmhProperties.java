package org.lockbench.run;

import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.lockbench.benchmarks.internal.VirtualThreads;
import org.lockbench.internal.UsageException;

/** The system properties with which JMH would lose results, hang or fail obscurely. */
final class JmhProperties {
  private static final String EXECUTOR = "jmh.executor";
  private static final String PORT = "jmh.link.port";
  private static final List<String> EXECUTORS = List.of("PLATFORM", "VIRTUAL", "FJP", "CUSTOM");

  private record Range(int min, int max) {}

  private static final Map<String, Range> NUMBERS =
      new TreeMap<>(
          Map.of(
              "jmh.scorePrecision", new Range(0, 300),
              "jmh.histogramBins", new Range(1, 1 << 20),
              "jmh.link.bufferSize", new Range(1, 1 << 30),
              "jmh.link.port", new Range(0, 65_535)));

  private JmhProperties() {}

  /** Our files are built from the raw data. JMH reads this once, when it first writes JSON. */
  static void keepRawData() {
    System.setProperty("jmh.json.rawData", "true");
  }

  /**
   * Throws {@link IllegalArgumentException} for a value that JMH cannot work with.
   *
   * @param thisJdk whether the properties are for a JVM of this JDK
   */
  static void requireUsable(Properties properties, boolean thisJdk) {
    NUMBERS.forEach((name, range) -> requireWithin(name, properties.getProperty(name), range));
    String executor = properties.getProperty(EXECUTOR, "PLATFORM");
    if (!EXECUTORS.contains(executor)) {
      throw rejected(EXECUTOR, "one of " + String.join(", ", EXECUTORS), executor);
    }
    if (executor.equals("CUSTOM") && !properties.containsKey(EXECUTOR + ".class")) {
      throw new UsageException("-Djmh.executor=CUSTOM needs -Djmh.executor.class");
    }
    if (executor.equals("VIRTUAL")
        && thisJdk
        && Runtime.version().feature() < VirtualThreads.FIRST_JDK) {
      throw new UsageException(
          VirtualThreads.FLAG + " needs JDK " + VirtualThreads.FIRST_JDK + " or later");
    }
  }

  /** For a run that keeps several forks alive together. */
  static void requireManyForksPossible() {
    if (Integer.getInteger(PORT, 0) != 0) {
      throw new UsageException(
          "remove -D" + PORT + ", or use --unpaired: forks that take turns need a port each");
    }
  }

  private static void requireWithin(String name, @Nullable String value, Range range) {
    try {
      int number = value == null ? range.min() : Integer.decode(value);
      if (number < range.min() || number > range.max()) {
        throw rejected(name, "from " + range.min() + " to " + range.max(), String.valueOf(value));
      }
    } catch (NumberFormatException e) {
      // JMH takes its default instead.
    }
  }

  private static IllegalArgumentException rejected(String name, String wanted, String value) {
    return new UsageException("-D" + name + " must be " + wanted + ", not '" + value + "'");
  }
}
