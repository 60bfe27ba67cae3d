package org.lockbench.compare.internal;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.lockbench.compare.Numbers;
import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;

/**
 * Who leads in each setting of a sweep. It tests nothing itself, and so claims only what the
 * rankings do. The text is not yet escaped.
 *
 * @param columns such as {@code threads=2}
 * @param lines just one, without a label, if only one thing was swept
 */
public record WinnerMap(String title, List<String> columns, List<Line> lines) {
  /** The cells of one choice of everything that the columns do not vary. */
  public record Line(String label, List<WinnerCell> cells) {}

  /** A map for each benchmark that has a ranking and several settings. */
  public static List<WinnerMap> of(ResultSet results, List<Ranking> rankings) {
    Map<List<Object>, List<Result>> rows =
        results.rows().stream()
            .filter(row -> row.params().containsKey(Result.VARIANT))
            .collect(groupingBy(row -> key(results, row)));
    List<WinnerMap> maps = new ArrayList<>();
    rankings.stream()
        .collect(groupingBy(each -> key(results, each.leader()), LinkedHashMap::new, toList()))
        .forEach(
            (key, own) -> {
              List<Result> measured = Objects.requireNonNull(rows.get(key));
              SweepGrid grid = new SweepGrid(measured);
              // Two variants along one axis would only repeat the rows of their table.
              boolean many = own.stream().anyMatch(each -> each.entries().size() > 2);
              if (grid.dimensions() >= (many ? 1 : 2)) {
                maps.add(of(grid, measured, own));
              }
            });
    return maps;
  }

  private static List<Object> key(ResultSet results, Result row) {
    return List.of(row.benchmark(), row.predicted(), results.run().experiment(row));
  }

  private static WinnerMap of(SweepGrid grid, List<Result> rows, List<Ranking> rankings) {
    List<String> variants = variants(rows);
    Map<SweepGrid.Place, WinnerCell> cells = new LinkedHashMap<>();
    rows.stream()
        .collect(groupingBy(grid::placeOf))
        .forEach((place, own) -> cells.put(place, WinnerCell.unranked(variants(own), variants)));
    rankings.forEach(each -> cells.put(grid.placeOf(each.leader()), WinnerCell.of(each, variants)));
    List<SweepGrid.Place> columns = grid.columns();
    List<Line> lines = new ArrayList<>();
    for (SweepGrid.Place line : grid.lines()) {
      lines.add(
          new Line(
              line.label(),
              columns.stream()
                  .map(column -> cells.getOrDefault(line.with(column), WinnerCell.EMPTY))
                  .toList()));
    }
    return new WinnerMap(
        title(rankings.get(0)), columns.stream().map(SweepGrid.Place::label).toList(), lines);
  }

  private static List<String> variants(List<Result> rows) {
    return rows.stream().map(Ranking::variantOf).distinct().toList();
  }

  private static String title(Ranking ranking) {
    Result leader = ranking.leader();
    String benchmarkClass = leader.benchmarkClass();
    return "Winners of "
        + leader.benchmark().substring(benchmarkClass.lastIndexOf('.') + 1)
        + (ranking.experiment().isEmpty() ? "" : " (" + ranking.experiment() + ")")
        + (leader.predicted() ? " (predicted)" : "");
  }

  public boolean hasLabels() {
    return !lines.get(0).label().isEmpty();
  }

  /** A sentence for each group of variants that some cells lack. */
  public List<String> absences() {
    Map<List<String>, List<String>> places = new LinkedHashMap<>();
    IntStream.range(0, columns.size())
        .forEach(
            column ->
                lines.stream()
                    .collect(
                        groupingBy(
                            line -> line.cells().get(column).absent(),
                            LinkedHashMap::new,
                            toList()))
                    .forEach(
                        (absent, where) ->
                            places
                                .computeIfAbsent(absent, unused -> new ArrayList<>())
                                .add(describe(column, where))));
    places.remove(List.<String>of());
    return places.entrySet().stream()
        .map(
            each ->
                "Absent, and so not beaten, at %s: %s."
                    .formatted(
                        String.join(" and ", each.getValue()), String.join(", ", each.getKey())))
        .toList();
  }

  private String describe(int column, List<Line> where) {
    return columns.get(column)
        + (where.size() == lines.size()
            ? ""
            : where.stream().map(Line::label).collect(joining("; ", " (", ")")));
  }

  public static String legend(double tolerance) {
    return "A variant leads if it beat every other that was measured there, and the figure is its"
        + " speed against the runner-up. Tied variants are within "
        + Numbers.percent(tolerance)
        + " of the first. Where a cell is undecided, any variant that it names may be the fastest."
        + " Variants that are behind are left out.";
  }
}
