package org.lockbench.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.lockbench.benchmarks.internal.Launcher;
import org.lockbench.compare.Comparer;
import org.lockbench.compare.Comparison;
import org.lockbench.compare.Numbers;
import org.lockbench.compare.Row;
import org.lockbench.compare.Unmatched;
import org.lockbench.compare.internal.ModelRecord;
import org.lockbench.compare.internal.Ranking;
import org.lockbench.compare.internal.TourSummary;
import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;
import org.lockbench.results.UnusableInputException;
import org.lockbench.run.Prediction;
import org.lockbench.run.Run;
import org.lockbench.run.Tour;

/**
 * Prints each subject's table as a run finishes it, and at the end the rankings or the tour's
 * summary.
 */
final class RunTables {
  private final PrintWriter out;
  private final PrintWriter err;
  private final Map<String, Comparison> bySubject = new LinkedHashMap<>();
  private final Set<String> warned = new HashSet<>();
  private boolean byJvm;

  RunTables(PrintWriter out, PrintWriter err) {
    this.out = out;
    this.err = err;
  }

  void measure(Run run) {
    byJvm = run.method().launchers().size() > 1;
    run.measure(this::printSubject);
    if (run.plan().cells().isEmpty()) {
      return;
    }
    bySubject.values().stream().findFirst().ifPresent(first -> out.print("\n" + first.legend()));
    ResultSet results = ResultSet.read(run.folder());
    String answer =
        run.plan().command().equals(Tour.COMMAND)
            ? TourSummary.text(results)
            : Ranking.text(results);
    out.print(answer.isEmpty() ? "" : "\n" + answer);
    if (run.plan().settings().quick()) {
      out.println("This quick run is too short to decide: leave out --quick for verdicts.");
    }
    out.flush();
  }

  void predict(Prediction prediction, int jobs) {
    prediction.simulate(
        jobs,
        folder -> {
          String traffic = prediction.explain(folder);
          String why = traffic.isEmpty() ? "" : "\n" + traffic;
          boolean whyFirst = ModelRecord.of(ResultSet.read(folder).rows().stream()).unreliable();
          out.print(whyFirst ? why : "");
          printSubject(folder);
          out.print(whyFirst ? "" : why);
          out.flush();
        });
    bySubject.values().stream().findFirst().ifPresent(first -> out.print("\n" + first.legend()));
    out.flush();
  }

  private void printSubject(Path folder) {
    ResultSet results = ResultSet.read(folder);
    String subject = String.valueOf(folder.getFileName());
    Optional<Comparison> comparison = compare(results, Result.VARIANT);
    if (byJvm) {
      comparison = joined(comparison, compare(results, Launcher.PARAMETER));
    }
    out.println();
    comparison.ifPresent(compared -> out.print(compared.text()));
    List<Result> alone = new ArrayList<>(results.rows());
    for (Row row : comparison.map(Comparison::rows).orElse(List.of())) {
      alone.removeAll(List.of(row.baseline(), row.candidate()));
    }
    if (!alone.isEmpty()) {
      String scores =
          alone.get(0).predicted() ? "predicted medians of the seeds" : "medians of the forks";
      out.println(subject + ": " + scores + ", with no baseline to compare them with");
      String record = ModelRecord.of(alone.stream()).sentences();
      out.print(record.isEmpty() ? "" : record + "\n");
      out.print(scores(alone, results.rows()));
    }
    out.flush();
    comparison.ifPresent(
        compared -> {
          bySubject.put(subject, compared);
          List<String> fresh = compared.warnings().stream().filter(warned::add).toList();
          List<Unmatched> shownAbove = List.of();
          err.print(new Comparison(List.of(), shownAbove, fresh, 0).warningsText());
          err.flush();
        });
  }

  /** Nothing pairs up where only one variant was measured. */
  private static Optional<Comparison> compare(ResultSet results, String parameter) {
    try {
      return Optional.of(Comparer.DEFAULT.byParameter(results, parameter, null));
    } catch (UnusableInputException nothingPairsUp) {
      return Optional.empty();
    }
  }

  private static Optional<Comparison> joined(
      Optional<Comparison> first, Optional<Comparison> second) {
    return Stream.concat(first.stream(), second.stream())
        .reduce(
            (one, other) ->
                new Comparison(
                    Stream.concat(one.rows().stream(), other.rows().stream()).toList(),
                    List.of(),
                    Stream.concat(one.warnings().stream(), other.warnings().stream()).toList(),
                    one.tolerance()));
  }

  private static String scores(List<Result> alone, List<Result> all) {
    Columns table = new Columns().add("variant", "threads", "score", "");
    for (Result row : alone) {
      List<String> notes = new ArrayList<>();
      row.params()
          .forEach(
              (name, value) -> {
                boolean swept = all.stream().anyMatch(r -> !value.equals(r.params().get(name)));
                if (swept && !name.equals(Result.VARIANT)) {
                  notes.add(name + "=" + value);
                }
              });
      row.latencies().forEach((name, value) -> notes.add(name + " " + Numbers.score(value)));
      if (row.setup().standing().unreliable()) {
        notes.add("unreliable");
      }
      if (row.oversubscribed()) {
        notes.add("more threads than CPUs");
      }
      table.add(
          row.params().getOrDefault(Result.VARIANT, ""),
          Integer.toString(row.threads()),
          Numbers.score(row.primary().median()) + " " + row.primary().unit(),
          String.join(", ", notes));
    }
    return table.render();
  }
}
