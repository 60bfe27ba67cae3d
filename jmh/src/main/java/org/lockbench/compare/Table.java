package org.lockbench.compare;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.lockbench.compare.internal.ModelRecord;
import org.lockbench.results.Result;

/**
 * The rows of one benchmark class, mode and baseline, predictions apart from measurements. What
 * they all share moves to the heading.
 */
public final class Table {
  private final List<Row> rows;
  private final Map<String, List<Row>> byCandidate;
  private final List<String> shared;

  private Table(List<Row> rows) {
    this.rows = rows;
    byCandidate =
        rows.stream().collect(groupingBy(Row::candidateName, LinkedHashMap::new, toList()));
    shared = facts(rows.get(0));
    rows.forEach(row -> shared.retainAll(facts(row)));
  }

  static List<Table> of(List<Row> rows) {
    Map<List<String>, List<Row>> groups = new LinkedHashMap<>();
    for (Row row : rows) {
      List<String> key =
          List.of(
              row.pair().named().benchmarkClass(),
              row.pair().mode().label(),
              row.baselineName(),
              row.pair().provenance());
      groups.computeIfAbsent(key, unused -> new ArrayList<>()).add(row);
    }
    return groups.values().stream().map(Table::new).toList();
  }

  public List<Row> rows() {
    return rows;
  }

  /** The class's name without its package. */
  public String className() {
    Result named = rows.get(0).pair().named();
    String name = named.benchmarkClass();
    return name.isEmpty() ? "Benchmarks" : name.substring(name.lastIndexOf('.') + 1);
  }

  /** Who is compared with whom. */
  public String title() {
    String candidates =
        byCandidate.size() == 1
            ? shown(rows.get(0).candidateName())
            : byCandidate.size() + " candidates";
    String provenance = rows.get(0).pair().provenance();
    return className()
        + ": "
        + candidates
        + " against "
        + shown(rows.get(0).baselineName())
        + (provenance.isEmpty() ? "" : " (" + provenance + ")");
  }

  /** A bare number would not say that it counts threads. */
  private String shown(String side) {
    Row first = rows.get(0);
    int threads = first.baseline().threads();
    boolean byThreads = threads != first.threads() && first.baselineName().equals("" + threads);
    return byThreads ? "threads=" + side : side;
  }

  /** The method, mode, threads and parameters that every row has. */
  public String setting() {
    return String.join(", ", shared);
  }

  /**
   * For predictions, how the model did on real figures. Where it did badly, the cache-line traffic
   * follows, which is counted and so rests less on its costs. Empty for measurements.
   */
  public String lead() {
    String record =
        ModelRecord.of(rows.stream().flatMap(row -> Stream.of(row.baseline(), row.candidate())))
            .sentences();
    String traffic =
        rows.stream()
            .filter(row -> row.unreliable() && row.threads() > 1)
            .map(row -> label(row) + " " + ModelRecord.traffic(row.baseline(), row.candidate()))
            .collect(joining("; "));
    return traffic.isEmpty()
        ? record
        : record + " Go by its cache-line transfers per operation: " + traffic + ".";
  }

  /** What sets the row apart from the others of this table. */
  public String label(Row row) {
    List<String> facts = facts(row);
    facts.removeAll(shared);
    String candidate = shown(row.candidateName());
    if (facts.isEmpty() || (byCandidate.size() > 1 && !facts.contains(candidate))) {
      facts.add(candidate);
    }
    return String.join(" ", facts);
  }

  /** The geometric mean of the speed-ups of each candidate that has several. */
  public Map<String, Double> geometricMeans() {
    Map<String, Double> means = new LinkedHashMap<>();
    byCandidate.forEach((candidate, own) -> means.put(candidate, geometricMean(own)));
    means.values().removeIf(mean -> mean.isNaN());
    return means;
  }

  /** NaN unless several rows have a speed-up. One that stalled leaves no mean to speak of. */
  static double geometricMean(List<Row> rows) {
    DoubleSummaryStatistics logs =
        rows.stream()
            .mapToDouble(row -> Math.log(row.estimate().speedup()))
            .filter(log -> !Double.isNaN(log))
            .summaryStatistics();
    return logs.getCount() > 1 && Double.isFinite(logs.getAverage())
        ? Math.exp(logs.getAverage())
        : Double.NaN;
  }

  /** {@link #geometricMeans} as a sentence, or nothing. */
  public String summary() {
    List<String> means = new ArrayList<>();
    geometricMeans()
        .forEach(
            (name, mean) ->
                means.add(
                    (byCandidate.size() > 1 ? shown(name) + " " : "") + Numbers.speedup(mean)));
    return means.isEmpty() ? "" : "Overall (geometric mean): " + String.join(", ", means);
  }

  static String tally(List<Row> rows) {
    return rows.stream()
        .sorted(Comparator.comparing(Row::predicted).thenComparing(Row::verdict))
        .collect(groupingBy(Row::verdictText, LinkedHashMap::new, counting()))
        .entrySet()
        .stream()
        .map(count -> count.getValue() + " " + count.getKey())
        .collect(joining(", "));
  }

  private static List<String> facts(Row row) {
    Result candidate = row.candidate();
    List<String> facts = new ArrayList<>(List.of(candidate.method(), candidate.mode().label()));
    if (!row.metric().isEmpty()) {
      facts.add(row.metric() + (row.pair().higherIsBetter() ? "" : " (less is better)"));
    }
    if (row.threads() != Result.UNKNOWN_THREADS) {
      facts.add("threads=" + row.threads());
    }
    candidate
        .params()
        .forEach(
            (name, value) -> {
              boolean namesTheSides =
                  value.equals(row.candidateName())
                      && row.baselineName().equals(row.baseline().params().get(name));
              if (!namesTheSides) {
                facts.add(name + "=" + value);
              }
            });
    return facts;
  }
}
