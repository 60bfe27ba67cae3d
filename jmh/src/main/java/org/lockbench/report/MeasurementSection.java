package org.lockbench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.lockbench.compare.Numbers;
import org.lockbench.report.Chart.Line;
import org.lockbench.report.Chart.Lines;
import org.lockbench.report.Chart.Mark;
import org.lockbench.report.Chart.Point;
import org.lockbench.report.Chart.Scale;
import org.lockbench.report.Chart.Strip;
import org.lockbench.report.Chart.Strips;
import org.lockbench.report.Chart.Style;
import org.lockbench.report.Group.Entry;
import org.lockbench.results.Metric;
import org.lockbench.results.Result;

/** The scores behind the verdicts: against threads, fork by fork, and with their secondaries. */
record MeasurementSection(Html html, Study study, Palette palette, List<Group> groups) {
  private static final int MOST_STRIPS = 30;
  private static final String FAIRNESS = "fairness";
  private static final String CPU_TIME = "cpuTime";
  private static final List<String> PERCENTILES = List.of("p50", "p99", "p99.9");

  void write() {
    List<Group> measured = groups.stream().filter(group -> !group.predicted()).toList();
    List<Group> predicted = groups.stream().filter(Group::predicted).toList();
    if (!measured.isEmpty()) {
      html.element("h2", "Measurements", "id", "measurements");
      html.note("Scores are medians of the forks. " + Marks.EXPLANATION);
      charts(measured);
    }
    if (!predicted.isEmpty()) {
      html.element("h2", "Predictions", "id", "predictions");
      html.note(
          "A model computed these; nothing was measured. Scores are medians of the seeds, and"
              + " whiskers show how the seeds differ, not how far the model is from a machine.");
      charts(predicted);
    }
  }

  static String idOf(Group group, List<Group> all) {
    return "scores-" + (all.indexOf(group) + 1);
  }

  private void charts(List<Group> some) {
    for (Group group : some) {
      html.element("h3", group.title() + ": " + group.quantity(), "id", idOf(group, groups));
      Settings.write(html, study, group.entries().get(0).row(), group.setting());
      html.note(group.record().sentences());
      boolean trafficFirst = group.record().unreliable();
      if (trafficFirst) {
        counters(group);
      }
      html.open("div", "class", "gallery");
      Group.grouped(group.entries(), Entry::question).values().forEach(own -> scaling(group, own));
      html.close("div");
      forks(group);
      fairness(group);
      cpuTime(group);
      latency(group);
      if (!trafficFirst) {
        counters(group);
      }
    }
  }

  private void scaling(Group group, List<Entry> all) {
    List<Entry> entries =
        all.stream().filter(entry -> entry.row().threads() != Result.UNKNOWN_THREADS).toList();
    if (Group.grouped(entries, entry -> entry.row().threads()).size() < 2) {
      return;
    }
    List<Line> lines = new ArrayList<>();
    Group.grouped(entries, Entry::series)
        .forEach(
            (series, own) ->
                lines.add(
                    new Line(
                        series,
                        style(own.get(0)),
                        own.stream()
                            .map(entry -> new Point(entry.row().threads(), Marks.of(entry.score())))
                            .toList())));
    String question = entries.get(0).question();
    html.figure(
        "threads-" + group.title(),
        group.title() + " against threads" + (question.isEmpty() ? "" : ": " + question),
        entries.stream()
            .filter(entry -> entry.row().oversubscribed())
            .findFirst()
            .map(entry -> "From " + entry.row().threads() + " on there are more threads than CPUs.")
            .orElse(""),
        new Lines("threads", group.axis() + group.record().suffix(), lines));
  }

  private void forks(Group group) {
    boolean dots = group.entries().stream().anyMatch(entry -> !entry.score().forks().isEmpty());
    for (List<Strip> strips : pages(group.entries(), entry -> Marks.of(entry.score()))) {
      html.figure(
          "forks-" + group.title(),
          group.title() + (dots ? ": every " + group.sample() : ": scores and error bars"),
          dots
              ? "Each dot is one " + group.sample() + ", and the upright bar is their median."
              : "",
          new Strips(group.axis() + group.record().suffix(), Scale.AMOUNT, List.of(), strips));
    }
  }

  private void fairness(Group group) {
    List<Entry> entries =
        group.entries().stream()
            .filter(entry -> entry.row().threads() != 1)
            .filter(entry -> entry.row().secondaries().containsKey(FAIRNESS))
            .toList();
    for (List<Strip> strips :
        pages(
            entries,
            entry -> Marks.of(Objects.requireNonNull(entry.row().secondaries().get(FAIRNESS))))) {
      html.figure(
          "fairness-" + group.title(),
          group.title() + ": fairness",
          "At 1 all threads got the same share. Near 0, one of them starved.",
          new Strips("slowest thread ÷ fastest thread", Scale.SHARE, List.of(), strips));
    }
  }

  private void cpuTime(Group group) {
    List<Entry> entries =
        group.entries().stream().filter(entry -> cpuTime(entry.row()).isPresent()).toList();
    for (List<Strip> strips :
        pages(entries, entry -> Marks.of(cpuTime(entry.row()).orElseThrow()))) {
      html.figure(
          "cpu-" + group.title(),
          group.title() + ": CPU time",
          "All threads' time on a CPU, for each operation. Spinning counts, and sleeping does not.",
          new Strips("CPU time (ns/op), lower is better", Scale.AMOUNT, List.of(), strips));
    }
  }

  private static Optional<Metric> cpuTime(Result row) {
    return Optional.ofNullable(row.secondaries().get(CPU_TIME)).flatMap(time -> time.in("ns/op"));
  }

  private void latency(Group group) {
    List<Entry> entries =
        group.entries().stream().filter(entry -> !entry.row().latencies().isEmpty()).toList();
    for (List<Strip> strips : pages(entries, entry -> percentiles(entry.row(), group.unit()))) {
      html.figure(
          "latency-" + group.title(),
          group.title() + ": latency",
          "Half of the sampled calls took at most p50, and 999 in 1,000 at most p99.9.",
          new Strips(
              "latency (" + group.unit() + "), lower is better",
              Scale.PERCENTILES,
              PERCENTILES,
              strips));
    }
  }

  private static Mark percentiles(Result row, String unit) {
    List<Double> latencies =
        PERCENTILES.stream().map(name -> row.latencies().getOrDefault(name, Double.NaN)).toList();
    List<Double> dots =
        new Metric(Double.NaN, Double.NaN, row.primary().unit(), latencies)
            .in(unit)
            .orElseThrow()
            .forks();
    return new Mark(Double.NaN, dots.get(0), dots.get(dots.size() - 1), dots);
  }

  /** Splits a long chart, between situations where it can, so that rivals keep a common axis. */
  private List<List<Strip>> pages(List<Entry> entries, Function<Entry, Mark> mark) {
    List<List<Strip>> pages = new ArrayList<>();
    for (List<Entry> rivals : Group.grouped(entries, Entry::situation).values()) {
      if (pages.isEmpty() || pages.get(pages.size() - 1).size() + rivals.size() > MOST_STRIPS) {
        pages.add(new ArrayList<>());
      }
      for (Entry entry : rivals) {
        if (pages.get(pages.size() - 1).size() == MOST_STRIPS) {
          pages.add(new ArrayList<>());
        }
        pages.get(pages.size() - 1).add(strip(entry, mark.apply(entry)));
      }
    }
    return pages;
  }

  private Strip strip(Entry entry, Mark mark) {
    String situation =
        entry.situation() + (entry.row().oversubscribed() ? " (more than CPUs)" : "");
    String note =
        Double.isNaN(mark.value()) && !mark.dots().isEmpty() ? "" : Numbers.score(mark.value());
    return entry.series().isEmpty()
        ? new Strip("", situation, note, style(entry), mark)
        : new Strip(situation, entry.series(), note, style(entry), mark);
  }

  private void counters(Group group) {
    Map<String, String> units = new TreeMap<>();
    for (Entry entry : group.entries()) {
      entry
          .row()
          .secondaries()
          .forEach(
              (name, metric) -> {
                if (isCounter(entry.row(), name) && Math.abs(metric.median()) > 0) {
                  units.putIfAbsent(name, metric.unit());
                }
              });
    }
    if (units.isEmpty()) {
      return;
    }
    List<String> headings = new ArrayList<>(List.of("case"));
    units.forEach(
        (name, unit) -> headings.add(name.replaceFirst("^events\\.", "") + " (" + unit + ")"));
    html.element("h4", group.title() + ": event counters");
    html.openTable("counters", headings);
    for (Entry entry : group.entries()) {
      String gap = entry.situation().isEmpty() || entry.series().isEmpty() ? "" : ": ";
      html.open("tr").element("th", entry.situation() + gap + entry.series(), "scope", "row");
      units.forEach((name, unit) -> html.element("td", counter(entry.row(), name, unit)));
      html.close("tr");
    }
    html.closeTable();
  }

  /** Fairness, CPU time and percentiles have charts of their own. */
  private static boolean isCounter(Result row, String name) {
    return !name.equals(FAIRNESS)
        && !(name.equals(CPU_TIME) && cpuTime(row).isPresent())
        && !name.matches("(?s)(.*:)?p[01]\\.\\d+");
  }

  private static String counter(Result row, String name, String unit) {
    Metric metric = row.secondaries().get(name);
    return Numbers.score(
        metric == null ? Double.NaN : metric.in(unit).map(Metric::median).orElse(Double.NaN));
  }

  private Style style(Entry entry) {
    return palette.style(entry.rival(), entry.repeat());
  }
}
