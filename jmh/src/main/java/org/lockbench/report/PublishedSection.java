package org.lockbench.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.lockbench.compare.Numbers;
import org.lockbench.report.Chart.Line;
import org.lockbench.report.Chart.Lines;
import org.lockbench.report.Chart.Mark;
import org.lockbench.report.Chart.Point;
import org.lockbench.report.Chart.Scale;
import org.lockbench.report.Chart.Strip;
import org.lockbench.report.Chart.Strips;
import org.lockbench.report.Chart.Style;
import org.lockbench.results.Metric;
import org.lockbench.results.Published.Build;
import org.lockbench.results.Published.Experiment;
import org.lockbench.results.Published.Figure;

/** Other people's figures, which never share an axis with what was measured. */
final class PublishedSection {
  private static final String AXIS = "published throughput (transactions/s)";

  private PublishedSection() {}

  static boolean hasFigures(Study study) {
    return !experiments(study).isEmpty();
  }

  static void write(Html html, Study study, List<Group> groups) {
    List<Experiment> experiments = experiments(study);
    html.element("h2", "Published figures", "id", "published");
    html.element(
        "p",
        "These were not measured here. They come from other machines and other programs: compare"
            + " their shapes with ours, not their sizes.");
    html.open("div", "class", "gallery");
    for (Experiment experiment : experiments) {
      html.figure(
          "published-" + experiment.title(),
          "Published: " + experiment.title(),
          Stream.of(experiment.setting(), experiment.machine(), experiment.credit())
              .filter(part -> !part.isEmpty())
              .collect(joining("; ")),
          chart(experiment, styles(experiment, groups)));
    }
    html.close("div");
  }

  private static List<Experiment> experiments(Study study) {
    return study.sources().stream()
        .flatMap(source -> source.published().experiments().stream())
        .distinct()
        .toList();
  }

  /** A build looks like its counterpart, {@code EXPERIMENT.BUILD}, in the group that has most. */
  private static Map<String, Style> styles(Experiment experiment, List<Group> groups) {
    Map<String, String> rivals = new LinkedHashMap<>();
    experiment.builds().forEach(build -> rivals.put(build.name(), build.name()));
    rivals.putAll(
        groups.stream()
            .map(group -> counterparts(rivals.keySet(), group))
            .max(Comparator.comparingInt(Map::size))
            .orElse(Map.of()));
    List<Collection<String>> meetings = new ArrayList<>();
    groups.forEach(group -> meetings.add(group.rivals()));
    meetings.add(rivals.values());
    Palette palette = new Palette(meetings);
    Map<String, Style> styles = new LinkedHashMap<>();
    rivals.forEach((build, rival) -> styles.put(build, palette.style(rival, false)));
    return styles;
  }

  private static Map<String, String> counterparts(Set<String> builds, Group group) {
    Map<String, String> found = new LinkedHashMap<>();
    group.rivals().forEach(rival -> found.put(rival.substring(rival.indexOf('.') + 1), rival));
    found.keySet().retainAll(builds);
    return found;
  }

  private static Chart chart(Experiment experiment, Map<String, Style> styles) {
    List<Line> lines = new ArrayList<>();
    List<Strip> strips = new ArrayList<>();
    for (Build build : experiment.builds()) {
      Line line =
          new Line(build.name(), Objects.requireNonNull(styles.get(build.name())), points(build));
      lines.add(line);
      for (Point point : line.points()) {
        String median = Numbers.score(point.mark().value());
        strips.add(
            new Strip(point.x() + " clients", line.name(), median, line.style(), point.mark()));
      }
    }
    return Group.grouped(strips, Strip::heading).size() == 1
        ? new Strips(AXIS, Scale.AMOUNT, List.of(), strips)
        : new Lines("clients", AXIS, lines);
  }

  private static List<Point> points(Build build) {
    return Group.grouped(build.figures(), Figure::clients).entrySet().stream()
        .map(runs -> new Point(runs.getKey(), mark(runs.getValue())))
        .sorted(Comparator.comparingInt(Point::x))
        .toList();
  }

  private static Mark mark(List<Figure> runs) {
    List<Double> scores = runs.stream().map(Figure::tps).toList();
    return Marks.of(new Metric(Double.NaN, Double.NaN, "tps", scores));
  }
}
