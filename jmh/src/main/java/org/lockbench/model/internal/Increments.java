package org.lockbench.model.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.IOUtils;
import org.lockbench.catalog.Catalog;
import org.lockbench.counter.CounterSubject;
import org.lockbench.model.Machine;
import org.lockbench.model.Model;
import org.lockbench.workload.Scenario;

/**
 * Threads that do nothing but increment a shared counter. The figure of such an experiment is one
 * thread's nanoseconds for each of its own increments.
 *
 * @param algorithm a variant of {@code counter}, or the lock of its variant {@code locked}
 */
public record Increments(String algorithm, int threads) {
  private static final Set<String> LOCKS = Set.of("ticket", "futex");

  /** The real figures, by machine, which ship with their credit in {@code many-core.csv}. */
  public static Map<String, Map<Increments, Double>> published() {
    CSVFormat format = CSVFormat.DEFAULT.builder().setHeader().setCommentMarker('#').get();
    Map<String, Map<Increments, Double>> machines = new LinkedHashMap<>();
    try {
      String text = IOUtils.toString(Increments.class.getResource("many-core.csv"), UTF_8);
      for (CSVRecord row : format.parse(new StringReader(text))) {
        machines
            .computeIfAbsent(row.get("machine"), first -> new LinkedHashMap<>())
            .put(
                new Increments(row.get("algorithm"), Integer.parseInt(row.get("threads"))),
                Double.valueOf(row.get("nanos_per_increment_per_thread")));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return machines;
  }

  public String variant() {
    return LOCKS.contains(algorithm) ? "locked" : algorithm;
  }

  public String spinlock() {
    return LOCKS.contains(algorithm) ? algorithm : "ttas";
  }

  public double predict(Model model, Catalog catalog, Machine machine, Duration length) {
    Map<String, String> params =
        Map.of("variant", variant(), "spinlock", spinlock(), "thinkTime", "0");
    Scenario scenario = Scenario.of(catalog, CounterSubject.COUNTER, params, threads);
    return 1e3 * threads / model.simulate(scenario, machine, 1, length).operationsPerMicro();
  }
}
