package org.lockbench.run;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.lockbench.benchmarks.Forks;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.internal.Patch;
import org.lockbench.internal.UsageException;
import org.lockbench.workload.Scenario;
import org.lockbench.workload.Workloads;
import org.openjdk.jmh.annotations.Mode;

/**
 * Everything that a run will measure; the content of {@code run.json}.
 *
 * @param command the command that made it, such as {@code run} or {@code tour}
 * @param cells in order; a repeated one counts once
 */
public record Plan(String command, List<Cell> cells, Settings settings) {
  public Plan {
    Set<JsonNode> seen = new HashSet<>();
    cells = cells.stream().filter(cell -> seen.add(toJson(cell))).toList();
  }

  List<String> folders() {
    return cells.stream().map(Cell::folder).distinct().toList();
  }

  /** The rows of one folder. They are numbered across the whole plan. */
  List<Series> series(String folder) {
    List<Mode> modes =
        settings.latency() ? List.of(Mode.Throughput, Mode.SampleTime) : List.of(Mode.Throughput);
    List<Series> series = new ArrayList<>();
    int row = 0;
    for (Mode mode : modes) {
      for (Cell cell : cells) {
        row++;
        if (cell.folder().equals(folder)) {
          series.add(new Series(cell, mode, row));
        }
      }
    }
    return series;
  }

  /**
   * The forks of one folder, in rounds. Each round has one fork of every row in a fresh order, so
   * that whatever drifts on the machine falls on all rows alike.
   */
  List<Step> steps(String folder) {
    List<Series> rows = series(folder);
    Random random = new Random(settings.seed() * 31 + folder.hashCode());
    List<Step> steps = new ArrayList<>();
    for (int fork = 1; fork <= settings.forks(); fork++) {
      List<Step> round = new ArrayList<>();
      for (Series row : rows) {
        round.add(new Step(row, fork));
      }
      Collections.shuffle(round, random);
      steps.addAll(round);
    }
    return steps;
  }

  /** A paired row's. The tour is short of time, and the turns of one thread hardly vary. */
  Duration iteration(int threads) {
    long millis = settings.iteration().toMillis();
    return Duration.ofMillis(isTour() && threads == 1 ? (millis + 1) / 2 : millis);
  }

  List<Path> plugins() {
    return cells.get(0).scenario().catalog().pluginJars();
  }

  boolean isTour() {
    return command.equals(Tour.COMMAND);
  }

  /** Whether these cells, less any that this machine skips, are the plan's. */
  public boolean measures(List<Cell> others) {
    List<Cell> runnable =
        others.stream().filter(cell -> cell.scenario().skipReason(Pace.cpus()).isEmpty()).toList();
    return hasCells(runnable);
  }

  boolean hasCells(List<Cell> others) {
    return new Plan(command, others, settings).toJson().equals(toJson());
  }

  ObjectNode toJson() {
    ObjectNode run = Json.MAPPER.createObjectNode();
    run.put("formatVersion", Json.FORMAT_VERSION).put("command", command);
    run.put("quick", settings.quick()).put("forks", settings.forks());
    run.put("iterationMillis", settings.iteration().toMillis());
    run.put("latency", settings.latency()).put("seed", settings.seed());
    ArrayNode subjects = run.putArray("subjects");
    Map<Subject<?>, List<Cell>> bySubject =
        cells.stream()
            .collect(groupingBy(cell -> cell.scenario().subject(), LinkedHashMap::new, toList()));
    bySubject.forEach((subject, own) -> subjects.add(toJson(subject, own)));
    run.putArray("cells").addAll(cells.stream().map(Plan::toJson).toList());
    return run;
  }

  private ObjectNode toJson(Subject<?> subject, List<Cell> cells) {
    List<String> variants =
        cells.stream().map(cell -> cell.scenario().variant()).distinct().toList();
    String benchmark = Forks.benchmark(subject);
    ObjectNode node = Json.MAPPER.createObjectNode().put("name", subject.name());
    node.put("benchmark", benchmark.substring(0, benchmark.lastIndexOf('.')));
    node.put("baseline", variants.contains(subject.before()) ? subject.before() : variants.get(0));
    variants.forEach(node.putArray("variants")::add);
    node.put("description", subject.description());
    ObjectNode defaults = node.putObject("defaults");
    Workloads.parameters(subject).stream()
        .filter(parameter -> !parameter.name().equals(Workloads.VARIANT))
        .forEach(parameter -> defaults.put(parameter.name(), parameter.defaultValue()));
    Optional<Patch> patch = Patch.of(subject).filter(unused -> isTour());
    patch.ifPresent(own -> node.put("change", own.change()));
    patch
        .map(Patch::condition)
        .filter(not(String::isEmpty))
        .ifPresent(why -> node.put("condition", why));
    return node;
  }

  private static ObjectNode toJson(Cell cell) {
    ObjectNode node = Json.MAPPER.createObjectNode();
    node.put("folder", cell.folder()).put("file", cell.file());
    node.put("subject", cell.scenario().subject().name());
    node.put("threads", cell.scenario().threads());
    ObjectNode params = node.putObject("params");
    cell.scenario().values().forEach(params::put);
    return node;
  }

  static Plan fromJson(JsonNode run, Catalog catalog) {
    List<Cell> cells = new ArrayList<>();
    for (JsonNode cell : run.path("cells")) {
      Map<String, String> values = new LinkedHashMap<>();
      cell.path("params").forEachEntry((name, value) -> values.put(name, value.asText()));
      Subject<?> subject = catalog.subject(cell.path("subject").asText());
      Scenario scenario = Scenario.of(catalog, subject, values, cell.path("threads").asInt());
      cells.add(new Cell(scenario, cell.path("folder").asText(), cell.path("file").asText()));
    }
    if (cells.isEmpty()) {
      throw new UsageException("its run.json lists nothing to measure");
    }
    Settings settings =
        new Settings(
            run.path("forks").asInt(),
            Duration.ofMillis(run.path("iterationMillis").asLong()),
            run.path("quick").asBoolean(),
            run.path("latency").asBoolean(),
            run.path("seed").asLong());
    return new Plan(run.path("command").asText(), cells, settings);
  }
}
