package org.lockbench.report;

import java.util.List;
import org.lockbench.compare.Comparison;
import org.lockbench.compare.Numbers;
import org.lockbench.compare.Row;
import org.lockbench.compare.Table;
import org.lockbench.compare.internal.ModelRecord;
import org.lockbench.report.Chart.Mark;
import org.lockbench.report.Chart.Scale;
import org.lockbench.report.Chart.Strip;
import org.lockbench.report.Chart.Strips;

/** What {@code diff} would say, with a picture of the speed-ups. */
record VerdictSection(Html html, Study study, Palette palette) {
  static final String AXIS = "speed-up (×), above 1 is better";

  private static final int MOST_STRIPS = 40;

  void write(Warnings warnings) {
    html.element("h2", "Verdicts", "id", "verdicts");
    Comparison comparison = study.comparison();
    if (comparison == null) {
      html.element(
          "p",
          "No two rows measured the same thing, so there are no verdicts. Give a second file to"
              + " compare with, or --by PARAM to compare the values of a parameter.");
      warnings.write(html);
      return;
    }
    html.element("p", comparison.summary(), "class", "summary");
    html.note(comparison.explanation());
    warnings.write(html);
    List<Table> tables = comparison.tables();
    boolean oneChart =
        comparison.rows().size() <= MOST_STRIPS
            && Group.grouped(comparison.rows(), Row::predicted).size() == 1;
    if (oneChart) {
      chart("speedups", tables);
    }
    for (Table table : tables) {
      table(table);
      if (!oneChart && table.rows().size() <= MOST_STRIPS) {
        chart("speedups-" + table.className(), List.of(table));
      }
    }
  }

  private void chart(String name, List<Table> tables) {
    List<Strip> strips =
        tables.stream()
            .flatMap(table -> table.rows().stream().map(row -> strip(table, row)))
            .toList();
    ModelRecord record =
        ModelRecord.of(tables.stream().flatMap(table -> table.rows().stream()).map(Row::candidate));
    html.figure(
        name,
        (tables.get(0).rows().get(0).predicted() ? "Predicted speed-ups" : "Speed-ups")
            + " and their ranges",
        record.sentences(),
        new Strips(AXIS + record.suffix(), Scale.RATIO, List.of(), strips));
  }

  private Strip strip(Table table, Row row) {
    return new Strip(
        table.title(),
        table.label(row),
        speedup(row) + " " + row.verdictText(),
        palette.style(study.rival(row.candidate(), row.candidateName()), false),
        Mark.of(row.estimate(), List.of()));
  }

  private void table(Table table) {
    html.element("h3", table.title());
    Settings.write(html, study, table.rows().get(0).candidate(), table.setting());
    html.note(table.lead());
    html.openTable(
        "verdicts", List.of("case", "verdict", "speed-up", "range", "baseline", "candidate"));
    for (Row row : table.rows()) {
      line(table.label(row), row);
      row.secondaries().forEach(part -> line(table.label(row) + ": " + part.metric(), part));
    }
    html.closeTable();
    html.note(table.summary());
  }

  private void line(String label, Row row) {
    html.open("tr").element("th", label, "scope", "row");
    html.open("td").element("span", row.verdictText(), "class", row.verdict().label());
    html.close("td");
    html.element("td", speedup(row));
    html.element("td", Numbers.interval(row.estimate()), "data-label", "range");
    html.element("td", row.baselineText() + " " + row.unit(), "data-label", "baseline");
    html.element("td", row.candidateText() + " " + row.unit(), "data-label", "candidate");
    html.close("tr");
    if (!row.notes().isEmpty()) {
      html.open("tr", "class", "notes");
      html.element("td", String.join("; ", row.notes()), "colspan", "6").close("tr");
    }
  }

  static String speedup(Row row) {
    return Numbers.speedup(row.estimate().speedup()).replace('x', '×');
  }
}
