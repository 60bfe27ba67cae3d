package org.lockbench.results;

import static java.util.stream.Collectors.toSet;
import static org.lockbench.results.UnusableInputException.quote;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.lockbench.results.TextTable.Row;

/** Turns a table's figures into numbers, once all its rows have shown what a comma means. */
final class TableNumbers {
  private final String file;
  private final List<Row> rows;
  private final List<String> warnings;

  TableNumbers(String file, List<Row> rows, List<String> warnings) {
    this.file = file;
    this.rows = rows;
    this.warnings = warnings;
  }

  List<Result> results(boolean belowLog) {
    Set<Character> shown = marksShown(rows.stream());
    char usual = shown.isEmpty() ? loneMark(belowLog) : shown.contains('.') ? '.' : ',';
    FlatRows flat = new FlatRows(file, true, warnings);
    for (Row row : rows) {
      Figures figures = row.figures();
      char mark = shown.size() > 1 ? ownMark(row) : usual;
      Metric metric =
          figures
              .metric(mark)
              .orElseThrow(() -> bad(row, TextTable.expectedFigures(row.key().benchmark(), false)));
      flat.add(row.line(), row.key(), metric, figures.samples(mark));
    }
    rows.stream()
        .filter(row -> row.figures().lostItsExponent())
        .findFirst()
        .ifPresent(
            row ->
                warn(
                    row,
                    "the exponent of %s is unreadable, so such scores are shown as their upper bound, %s"
                        .formatted(quote(row.figures().magnitude()), Figures.LARGEST_MAGNITUDE)));
    // The table that this one is compared with may have no cell that gives its points away.
    rows.stream()
        .filter(row -> usual == ',' && row.figures().score().matches("[\\d.]*\\.\\d{3}"))
        .findFirst()
        .ifPresent(
            row ->
                warn(
                    row,
                    "points part thousands in %s, but mark decimals in any table that does not show otherwise"
                        .formatted(quote(row.figures().score()))));
    return flat.results(param -> usual);
  }

  private static Set<Character> marksShown(Stream<Row> rows) {
    return rows.flatMap(
            row ->
                Stream.concat(
                    row.figures().numbers().flatMap(cell -> Decimals.markShown(cell).stream()),
                    Decimals.markShownByCount(row.figures().count()).stream()))
        .collect(toSet());
  }

  /** In a table that mixes both conventions, each row has to show its own. */
  private char ownMark(Row row) {
    Set<Character> shown = marksShown(Stream.of(row));
    Optional<String> unclear = row.figures().numbers().filter(Decimals::isAmbiguous).findFirst();
    if (shown.size() != 1 && unclear.isPresent()) {
      throw ambiguous(row, unclear.get(), "the table has both decimal points and decimal commas");
    }
    return shown.stream().findFirst().orElse('.');
  }

  /** Where every cell reads both ways, they are JMH's three decimals if all are written alike. */
  private char loneMark(boolean belowLog) {
    for (Row row : rows) {
      for (String cell : row.figures().numbers().filter(Decimals::isAmbiguous).toList()) {
        char mark = Decimals.mark(cell);
        boolean alike =
            rows.stream()
                .flatMap(other -> other.figures().numbers())
                .allMatch(
                    other ->
                        other.indexOf(mark) >= 0
                            || other.chars().noneMatch(Character::isDigit)
                            || other.equals("0"));
        if (!alike) {
          throw ambiguous(row, cell, "other cells are written in another way");
        }
        if (mark == ',' && !belowLog) {
          warn(
              row, "the comma in " + quote(cell) + " was read as a decimal mark, as JMH writes it");
        }
        return mark;
      }
    }
    return '.';
  }

  private UnusableInputException ambiguous(Row row, String cell, String reason) {
    return bad(
        row,
        "%s is ambiguous: its separator could mark decimals or thousands, and %s"
            .formatted(quote(cell), reason));
  }

  private void warn(Row row, String doubt) {
    warnings.add(file + ", line " + row.line() + ": " + doubt);
  }

  private UnusableInputException bad(Row row, String cause) {
    return UnusableInputException.at(file, row.line(), cause);
  }
}
