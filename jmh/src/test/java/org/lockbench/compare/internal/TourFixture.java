package org.lockbench.compare.internal;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.lockbench.results.ResultSet;

/** Writes the folder of a paired tour on two CPUs. All its figures are made up. */
public final class TourFixture {
  public static final int PAIRS = 9;

  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int CPUS = 2;

  /** The content of run.json, for a test to change. */
  public final ObjectNode run = JSON.createObjectNode();

  private final Map<String, ArrayNode> files = new LinkedHashMap<>();
  private ObjectNode subject = JSON.createObjectNode();
  private int forks = PAIRS;

  /** One variant's operations per microsecond and counters, and how far its forks scatter. */
  public record Side(double score, double scatter, Map<String, Double> counters) {
    public static Side scoring(double score) {
      return new Side(score, 0.01, Map.of());
    }

    public Side noisy() {
      return new Side(score, 0.5, counters);
    }

    public Side with(String counter, double value) {
      Map<String, Double> more = new LinkedHashMap<>(counters);
      more.put(counter, value);
      return new Side(score, scatter, more);
    }
  }

  public TourFixture() {
    run.put("formatVersion", 1).put("command", "tour").put("commandLine", "");
    run.put("method", "paired").putArray("subjects");
  }

  public TourFixture forks(int count) {
    forks = count;
    return this;
  }

  /** Starts a subject, which later calls are about. The first variant is the baseline. */
  public TourFixture subject(String name, String... variants) {
    String className = Character.toUpperCase(name.charAt(0)) + name.substring(1) + "Benchmark";
    subject = run.withArray("subjects").addObject().put("name", name);
    subject.put("benchmark", "org.lockbench.benchmarks." + className).put("baseline", variants[0]);
    Stream.of(variants).forEach(subject.putArray("variants")::add);
    subject.putObject("defaults").put("thinkTime", "50").put("holdTime", "10");
    return this;
  }

  public TourFixture noting(String key, String text) {
    subject.put(key, text);
    return this;
  }

  /** Adds a row for each of the subject's first variants, with holdTime off its default. */
  public TourFixture rows(int threads, Side... sides) {
    for (int i = 0; i < sides.length; i++) {
      String variant = subject.path("variants").path(i).asText();
      String file = subject.path("name").asText() + "/" + i + ".json";
      ObjectNode row = files.computeIfAbsent(file, unused -> JSON.createArrayNode()).addObject();
      row.put("benchmark", subject.path("benchmark").asText() + ".operation").put("mode", "thrpt");
      row.put("threads", threads).put("forks", forks).put("oversubscribed", threads > CPUS);
      row.putObject("params").put("variant", variant).put("thinkTime", "50").put("holdTime", "99");
      ObjectNode pairing = row.putObject("pairing").put("tableRows", 18).put("sequential", false);
      for (int fork = 0; fork < forks; fork++) {
        pairing
            .withArray("sets")
            .add(
                "%08x%04x%04x".formatted(row.path("benchmark").asText().hashCode(), threads, fork));
      }
      measure(row, sides[i], i);
    }
    return this;
  }

  private void measure(ObjectNode row, Side side, int phase) {
    row.set("primaryMetric", metric(side.score(), side.scatter(), "ops/us", phase));
    ObjectNode secondaries = row.putObject("secondaryMetrics");
    for (String wait : new String[] {"spins", "casRetries", "parks", "sleeps"}) {
      double count = side.counters().getOrDefault(wait, 0.0);
      double scatter = side.counters().getOrDefault("scatter", 0.01);
      secondaries.set("events." + wait, metric(count, scatter, "#/op", phase));
    }
    Double ownEvent = side.counters().get("fullWaits");
    if (ownEvent != null) {
      secondaries.set("events.fullWaits", metric(ownEvent, 0.01, "#/op", phase));
    }
    Double groupSize = side.counters().get("groupSize");
    if (groupSize != null) {
      secondaries.set("groupSize", metric(groupSize, 0, "backends", phase));
    }
    double nanos = 1000 * Math.min(CPUS, row.path("threads").asInt()) / side.score();
    secondaries.set("cpuTime", metric(nanos, 0.01, "ns/op", phase));
    secondaries.set("fairness", metric(0.9, 0.01, "min/max", phase));
  }

  /** The forks lie evenly around the value, in an order that depends on the phase. */
  private ObjectNode metric(double value, double scatter, String unit, int phase) {
    ObjectNode metric = JSON.createObjectNode().put("score", value).put("scoreUnit", unit);
    for (int fork = 0; fork < forks; fork++) {
      double offset = 2.0 * (phase % 2 == 0 ? fork : forks - 1 - fork) / (forks - 1) - 1;
      metric.withArray("rawData").addArray().add(value * Math.exp(scatter * offset));
    }
    return metric;
  }

  public ResultSet write(Path folder) throws IOException {
    Files.createDirectories(folder);
    Files.writeString(folder.resolve("run.json"), run.toString());
    ObjectNode host = JSON.createObjectNode().put("formatVersion", 1).put("logicalCpus", CPUS);
    Files.writeString(folder.resolve("host.json"), host.toString());
    for (Map.Entry<String, ArrayNode> file : files.entrySet()) {
      Path path = folder.resolve(file.getKey());
      Files.createDirectories(path.getParent());
      Files.writeString(path, file.getValue().toString());
    }
    return ResultSet.read(folder);
  }
}
