package org.lockbench.compare.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.lockbench.compare.Numbers;
import org.lockbench.compare.Row;
import org.lockbench.compare.internal.Ranking.Entry;
import org.lockbench.results.Metric;
import org.lockbench.results.Result;

/**
 * A ranking as words and figures, ready to be laid out. The text is not yet escaped.
 *
 * @param setting the parameters that set this ranking apart, and any that are times
 * @param columns only those that have a figure for some variant
 */
public record RankingTable(String title, String setting, List<Column> columns) {
  private static final String UNKNOWN = "-";
  private static final String NANOSECONDS = "ns/op";
  private static final Pattern TIME = Pattern.compile("[\\d.]+[num]s");

  /** A heading, and one cell for each variant. */
  public record Column(String heading, boolean numeric, List<String> cells) {}

  public static List<RankingTable> of(List<Ranking> rankings) {
    return rankings.stream()
        .map(each -> new RankingTable(title(each), setting(each, rankings), columns(each)))
        .toList();
  }

  /** The headings, then the cells of each variant. */
  public List<List<String>> lines() {
    List<List<String>> lines = new ArrayList<>();
    lines.add(columns.stream().map(Column::heading).toList());
    for (int variant = 0; variant < columns.get(0).cells().size(); variant++) {
      int place = variant;
      lines.add(columns.stream().map(column -> column.cells().get(place)).toList());
    }
    return lines;
  }

  public static String legend(double tolerance) {
    return "The ratio is a variant's speed against the leader's. Tied means that its whole range is"
        + " within "
        + Numbers.percent(tolerance)
        + " of the leader, behind that it is slower by more than noise, and undecided that it may be"
        + " either. Fairness is the slowest thread's rate against the fastest's. CPU time and"
        + " percentiles are in ns for one operation.";
  }

  private static String title(Ranking ranking) {
    Result leader = ranking.leader();
    String name = leader.benchmarkClass().substring(leader.benchmarkClass().lastIndexOf('.') + 1);
    String threads = " on " + leader.threads() + (leader.threads() == 1 ? " thread" : " threads");
    return "Ranking of "
        + (name.isEmpty() ? leader.method() : name)
        + (ranking.experiment().isEmpty() ? "" : " (" + ranking.experiment() + ")")
        + (leader.threads() == Result.UNKNOWN_THREADS ? "" : threads)
        + (leader.predicted() ? " (predicted)" : "");
  }

  private static String setting(Ranking ranking, List<Ranking> all) {
    Result leader = ranking.leader();
    List<Result> siblings =
        all.stream()
            .map(Ranking::leader)
            .filter(other -> other.benchmarkClass().equals(leader.benchmarkClass()))
            .toList();
    List<String> facts = new ArrayList<>();
    if (siblings.stream().anyMatch(other -> !other.method().equals(leader.method()))) {
      facts.add(leader.method());
    }
    for (Map.Entry<String, String> param : leader.params().entrySet()) {
      if (!param.getKey().equals(Result.VARIANT)
          && (TIME.matcher(param.getValue()).matches()
              || siblings.stream().anyMatch(other -> !other.params().entrySet().contains(param)))) {
        facts.add(param.getKey() + "=" + param.getValue());
      }
    }
    if (leader.oversubscribed()) {
      facts.add("more threads than CPUs");
    }
    return String.join(", ", facts);
  }

  private static List<Column> columns(Ranking ranking) {
    String unit = ranking.leader().primary().unit();
    List<Column> columns = new ArrayList<>();
    columns.add(column(ranking, "variant", false, Entry::variant));
    columns.add(column(ranking, unit, true, entry -> Numbers.score(entry.score())));
    columns.add(column(ranking, "ratio", true, RankingTable::ratio));
    columns.add(column(ranking, "range", false, RankingTable::range));
    columns.add(column(ranking, "standing", false, entry -> entry.standing().label()));
    columns.add(column(ranking, "fairness", true, RankingTable::fairness));
    columns.add(column(ranking, "CPU ns", true, RankingTable::cpuTime));
    for (String percentile : List.of("p50", "p99", "p99.9")) {
      columns.add(column(ranking, percentile, true, entry -> latency(entry, percentile)));
    }
    columns.removeIf(
        column -> column.numeric() && column.cells().stream().allMatch(UNKNOWN::equals));
    return columns;
  }

  private static Column column(
      Ranking ranking, String heading, boolean numeric, Function<Entry, String> cell) {
    return new Column(heading, numeric, ranking.entries().stream().map(cell).toList());
  }

  private static String ratio(Entry entry) {
    Row row = entry.row();
    return Numbers.speedup(row == null ? 1 : row.estimate().speedup());
  }

  private static String range(Entry entry) {
    Row row = entry.row();
    return row == null ? "" : Numbers.interval(row.estimate());
  }

  private static String fairness(Entry entry) {
    Metric fairness = entry.result().secondaries().get("fairness");
    return fairness == null || !Double.isFinite(fairness.median())
        ? UNKNOWN
        : String.format(Locale.ROOT, "%.2f", fairness.median());
  }

  private static String cpuTime(Entry entry) {
    Metric time = entry.result().secondaries().get("cpuTime");
    return time == null ? UNKNOWN : Numbers.score(convert(time.median(), time.unit(), NANOSECONDS));
  }

  private static String latency(Entry entry, String percentile) {
    Result sampled = entry.latency();
    if (sampled == null) {
      return UNKNOWN;
    }
    double time = Objects.requireNonNullElse(sampled.latencies().get(percentile), Double.NaN);
    return Numbers.score(convert(time, sampled.primary().unit(), NANOSECONDS));
  }

  /** NaN if the units measure different things. */
  static double convert(double value, String from, String to) {
    return new Metric(value, Double.NaN, from, List.of())
        .in(to)
        .map(Metric::score)
        .orElse(Double.NaN);
  }
}
