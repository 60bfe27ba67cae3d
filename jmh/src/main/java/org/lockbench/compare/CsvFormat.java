package org.lockbench.compare;

import static java.util.stream.Collectors.joining;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.lockbench.results.Result;
import org.lockbench.results.internal.SheetCell;

/** A comparison for a spreadsheet: one line for each row, with empty cells for the unknown. */
final class CsvFormat {
  private static final String HEADER =
      "benchmark,mode,threads,params,baselineName,candidateName,baseline,candidate,unit,"
          + "speedup,low,high,p,verdict,test,forksToSettle,oversubscribed,predicted,notes\n";

  private CsvFormat() {}

  static void write(Comparison comparison, PrintWriter csv) {
    csv.append(HEADER);
    for (Row row : comparison.rows()) {
      Estimate estimate = row.estimate();
      String params =
          row.candidate().params().entrySet().stream()
              .map(param -> param.getKey() + "=" + param.getValue())
              .collect(joining(" "));
      csv.append(
              CSVFormat.DEFAULT.format(
                  SheetCell.of(row.benchmark()),
                  row.candidate().mode().label(),
                  row.threads() == Result.UNKNOWN_THREADS ? "" : row.threads(),
                  SheetCell.of(params),
                  SheetCell.of(row.baselineName()),
                  SheetCell.of(row.candidateName()),
                  number(row.baselineScore()),
                  number(row.candidateScore()),
                  SheetCell.of(row.unit()),
                  number(estimate.speedup()),
                  number(estimate.low()),
                  number(estimate.high()),
                  number(estimate.p()),
                  row.verdict().label(),
                  estimate.basis().label(),
                  row.forksToSettle().isPresent() ? row.forksToSettle().getAsInt() : "",
                  row.oversubscribed(),
                  row.predicted(),
                  SheetCell.of(notes(row))))
          .append('\n');
    }
  }

  /** What has no column of its own. */
  private static String notes(Row row) {
    List<String> notes = new ArrayList<>(row.notes());
    if (!row.metric().isEmpty()) {
      notes.add(0, "compares " + row.metric());
    }
    for (Row part : row.secondaries()) {
      notes.add(
          part.metric()
              + " "
              + Numbers.speedup(part.estimate().speedup())
              + " "
              + part.verdictText());
    }
    return String.join("; ", notes);
  }

  private static String number(double value) {
    return Double.isFinite(value) ? Double.toString(value) : "";
  }
}
