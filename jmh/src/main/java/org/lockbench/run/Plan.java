package org.lockbench.run;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.lockbench.benchmarks.Forks;
import org.lockbench.benchmarks.internal.Launcher;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.internal.Patch;
import org.lockbench.internal.UsageException;
import org.lockbench.results.internal.RunJson;
import org.lockbench.workload.Scenario;
import org.lockbench.workload.Workloads;
import org.lockbench.workload.internal.Conversion;
import org.openjdk.jmh.annotations.Mode;

/**
 * Everything that a run will measure; the content of {@code run.json}.
 *
 * @param command the command that made it, such as {@code run} or {@code tour}
 * @param cells in order; a repeated one counts once
 */
public record Plan(String command, List<Cell> cells, Settings settings) {
  public Plan {
    Set<RunJson.Cell> seen = new HashSet<>();
    cells = cells.stream().filter(cell -> seen.add(stored(cell))).toList();
  }

  List<String> folders() {
    return cells.stream().map(Cell::folder).distinct().toList();
  }

  Roster<Series> roster() {
    return roster(List.of(Launcher.THIS_JVM));
  }

  Roster<Series> roster(List<Launcher> launchers) {
    List<Mode> modes =
        settings.latency() ? List.of(Mode.Throughput, Mode.SampleTime) : List.of(Mode.Throughput);
    List<Series> rows = new ArrayList<>();
    for (Launcher launcher : launchers) {
      for (Mode mode : modes) {
        cells.forEach(cell -> rows.add(new Series(cell, mode, launcher, rows.size() + 1)));
      }
    }
    return new Roster<>(rows);
  }

  /** A paired row's. The tour is short of time, and the turns of one thread hardly vary. */
  Duration iteration(int threads) {
    long millis = settings.iteration().toMillis();
    return Duration.ofMillis(isTour() && threads == 1 ? (millis + 1) / 2 : millis);
  }

  List<Path> plugins() {
    return cells.get(0).scenario().catalog().pluginJars();
  }

  /** Without their folders, which may name the user. */
  List<String> pluginNames() {
    return plugins().stream().map(jar -> String.valueOf(jar.getFileName())).toList();
  }

  /** What its times come to, in one sentence for each length of a work unit. */
  List<String> conversions() {
    Map<Double, Set<String>> byUnit = new LinkedHashMap<>();
    for (Cell cell : cells) {
      Map<String, String> values = cell.scenario().values();
      for (Conversion times : cell.scenario().conversion().stream().toList()) {
        Set<String> said = byUnit.computeIfAbsent(times.unitNanos(), unit -> new LinkedHashSet<>());
        times.units().forEach((name, units) -> said.add(values.get(name) + " is " + units));
      }
    }
    return byUnit.entrySet().stream()
        .map(
            unit ->
                "A work unit takes %s ns, so %s."
                    .formatted(unit.getKey(), String.join(" units, ", unit.getValue()) + " units"))
        .toList();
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
    return canonical(others).equals(canonical(cells));
  }

  private static List<RunJson.Cell> canonical(List<Cell> cells) {
    return cells.stream().map(Cell::canonical).map(Plan::stored).distinct().toList();
  }

  RunJson.Planned stored() {
    Map<Subject<?>, List<Cell>> bySubject =
        cells.stream()
            .collect(groupingBy(cell -> cell.scenario().subject(), LinkedHashMap::new, toList()));
    return settings.planning(
        command,
        bySubject.entrySet().stream().map(own -> stored(own.getKey(), own.getValue())).toList(),
        cells.stream().map(Plan::stored).toList());
  }

  private RunJson.Subject stored(Subject<?> subject, List<Cell> cells) {
    List<String> variants =
        cells.stream().map(cell -> cell.scenario().variant()).distinct().toList();
    String benchmark = Forks.benchmark(subject);
    Map<String, String> defaults = new LinkedHashMap<>();
    Workloads.parameters(subject).stream()
        .filter(parameter -> !parameter.name().equals(Workloads.VARIANT))
        .forEach(parameter -> defaults.put(parameter.name(), parameter.defaultValue()));
    Optional<Patch> patch = Patch.of(subject).filter(unused -> isTour());
    return new RunJson.Subject(
        subject.name(),
        benchmark.substring(0, benchmark.lastIndexOf('.')),
        variants.contains(subject.before()) ? subject.before() : variants.get(0),
        variants,
        subject.description(),
        defaults,
        patch.map(Patch::change).orElse(""),
        patch.map(Patch::condition).orElse(""));
  }

  private static RunJson.Cell stored(Cell cell) {
    Scenario scenario = cell.scenario();
    return new RunJson.Cell(
        cell.folder(),
        cell.file(),
        scenario.subject().name(),
        scenario.threads(),
        scenario.values(),
        scenario.conversion().map(Conversion::units).orElse(Map.of()),
        scenario.conversion().map(Conversion::unitNanos).orElse(null));
  }

  static Plan of(RunJson.Planned stored, Catalog catalog) {
    List<Cell> cells = new ArrayList<>();
    for (RunJson.Cell cell : stored.cells()) {
      Subject<?> subject = catalog.subject(cell.subject());
      Scenario scenario = Scenario.of(catalog, subject, cell.params(), cell.threads());
      Cell read = new Cell(scenario, cell.folder(), cell.file());
      Double unitNanos = cell.workUnitNanos();
      if (unitNanos != null && !(unitNanos > 0)) {
        throw new UsageException("its run.json has a workUnitNanos of " + unitNanos);
      }
      cells.add(unitNanos == null ? read : read.withWorkUnit(unitNanos));
    }
    if (cells.isEmpty()) {
      throw new UsageException("its run.json lists nothing to measure");
    }
    return new Plan(stored.command(), cells, Settings.of(stored));
  }
}
