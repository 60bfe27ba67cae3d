package org.lockbench.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.lockbench.compare.Comparison;
import org.lockbench.compare.Row;
import org.lockbench.compare.internal.Explanation;
import org.lockbench.compare.internal.Ranking;
import org.lockbench.results.Mode;
import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;
import org.lockbench.results.RunNotes;
import org.lockbench.results.internal.RunDetails;

/**
 * What one of our own runs found out about one subject.
 *
 * @param rows the throughput of its variants against their baseline; not empty
 */
record Answer(ResultSet run, RunNotes.Subject plan, List<Row> rows, double tolerance) {
  /** One variant against its baseline in one setting, by thread count. */
  record Contest(String title, List<Row> rows) {}

  /** In each run's own order. There are none unless the study compares variants. */
  static List<Answer> of(Study study) {
    Comparison comparison = study.comparison();
    List<Answer> answers = new ArrayList<>();
    if (comparison == null || !study.comparesVariants()) {
      return answers;
    }
    for (ResultSet run : study.sources()) {
      Set<Result> own = Set.copyOf(run.rows());
      List<Row> rows =
          comparison.rows().stream()
              .filter(row -> row.candidate().mode() == Mode.THROUGHPUT || isDuel(run))
              .filter(row -> own.contains(row.candidate()))
              .toList();
      List<Answer> found = new ArrayList<>();
      Group.grouped(rows, row -> row.candidate().benchmarkClass())
          .forEach(
              (benchmark, same) -> {
                RunNotes.Subject plan = run.run().subjects().get(benchmark);
                if (plan != null) {
                  found.add(new Answer(run, plan, same, comparison.tolerance()));
                }
              });
      List<String> order = List.copyOf(run.run().details().subjects().keySet());
      found.sort(Comparator.comparingInt(answer -> order.indexOf(answer.plan().name())));
      answers.addAll(found);
    }
    return answers;
  }

  /**
   * Its benchmarks are someone else's: of any mode, several to a class, and without our counters.
   */
  private static boolean isDuel(ResultSet run) {
    return run.run().details().command().equals("duel");
  }

  String title() {
    return plan.name() + (rows.get(0).predicted() ? " (predicted)" : "");
  }

  RunDetails.Subject about() {
    return run.run().details().subject(plan.name());
  }

  String tally() {
    return new Comparison(rows, List.of(), List.of(), tolerance).tally();
  }

  /** The parameters that all rows share and that are known to be off their defaults. */
  List<String> changedParameters() {
    Map<String, String> defaults = about().defaults();
    return rows.get(0).candidate().params().entrySet().stream()
        .filter(param -> !param.getKey().equals(Result.VARIANT) && isShared(param))
        .filter(
            param ->
                !defaults.getOrDefault(param.getKey(), param.getValue()).equals(param.getValue()))
        .map(param -> param.getKey() + "=" + param.getValue())
        .toList();
  }

  List<Contest> contests() {
    return Group.grouped(
            rows,
            row ->
                List.of(
                    row.benchmark(),
                    row.candidate().mode(),
                    row.baselineName(),
                    row.candidate().params()))
        .values()
        .stream()
        .map(
            same ->
                new Contest(
                    title(same.get(0)),
                    same.stream().sorted(Comparator.comparingInt(Row::threads)).toList()))
        .toList();
  }

  private String title(Row row) {
    StringBuilder title = new StringBuilder(row.baselineName() + " → " + row.candidateName());
    if (isDuel(run)) {
      title
          .append(", ")
          .append(row.candidate().method())
          .append(", ")
          .append(row.candidate().mode().label());
    }
    for (Map.Entry<String, String> param : row.candidate().params().entrySet()) {
      if (!param.getKey().equals(Result.VARIANT) && !isShared(param)) {
        title.append(", ").append(param.getKey()).append('=').append(param.getValue());
      }
    }
    return title.toString();
  }

  private boolean isShared(Map.Entry<String, String> param) {
    return rows.stream().allMatch(row -> row.candidate().params().entrySet().contains(param));
  }

  /** Empty for predictions and duels, whose counters nobody measured. */
  String sentence(Contest contest) {
    Row any = contest.rows().get(0);
    // With another baseline, the comparison is no longer of the patch.
    String change = any.baselineName().equals(plan.baseline()) ? about().change() : "";
    return any.predicted() || isDuel(run) ? "" : Explanation.of(contest.rows(), change, run);
  }

  List<Ranking> rankings() {
    String benchmark = rows.get(0).candidate().benchmarkClass();
    return Ranking.of(run.filter(row -> row.benchmarkClass().equals(benchmark)));
  }
}
