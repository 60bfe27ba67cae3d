package org.lockbench.reproduce;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** One mail's tables and claims, for a terminal or a plain-text mail. */
final class MailText {
  private static final String CLAIM = "  %-16s %s";

  private MailText() {}

  static String of(SideBySide sheet) {
    Mail mail = sheet.mail();
    List<String> lines = new ArrayList<>(List.of(mail.name() + ": " + mail.title()));
    lines.addAll(sheet.credit());
    lines.addAll(sheet.records());
    for (Table table : mail.tables()) {
      lines.addAll(List.of("", SideBySide.title(table)));
      lines.addAll(aligned(sheet.rows(table, /* withRanges= */ sheet.runs().size() == 1)));
    }
    for (Measurements run : sheet.runs()) {
      lines.addAll(List.of("", sheet.claimsTitle(run)));
      for (Claim claim : mail.claims()) {
        lines.add(CLAIM.formatted(Finding.of(claim, run).label(), claim.text()));
        sheet.evidence(claim, run).forEach(line -> lines.add(CLAIM.formatted("", line)));
      }
    }
    return String.join("\n", lines) + "\n";
  }

  private static List<String> aligned(List<List<String>> rows) {
    int[] widths = new int[rows.get(0).size()];
    Arrays.setAll(
        widths, column -> rows.stream().mapToInt(row -> row.get(column).length()).max().orElse(1));
    return rows.stream()
        .map(
            row ->
                IntStream.range(0, widths.length)
                    .mapToObj(column -> ("  %-" + widths[column] + "s").formatted(row.get(column)))
                    .collect(joining())
                    .stripTrailing())
        .toList();
  }
}
