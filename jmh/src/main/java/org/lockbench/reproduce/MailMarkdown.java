package org.lockbench.reproduce;

import static org.lockbench.compare.internal.Markdown.heading;
import static org.lockbench.compare.internal.Markdown.paragraph;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.lockbench.compare.internal.Markdown;
import org.lockbench.results.Host;
import org.lockbench.results.ResultSet;

/** One mail's tables and claims, to be posted. So it also says where its figures come from. */
final class MailMarkdown {
  private MailMarkdown() {}

  static String of(SideBySide sheet) {
    Mail mail = sheet.mail();
    StringBuilder page = new StringBuilder(heading(mail.name() + ": " + mail.title()));
    page.append(Markdown.list(sheet.credit()));
    sheet.records().forEach(record -> page.append(paragraph(record)));
    for (Table table : mail.tables()) {
      page.append(paragraph(SideBySide.title(table)));
      page.append(table(sheet.rows(table, /* withRanges= */ true)));
    }
    for (Measurements run : sheet.runs()) {
      List<List<String>> rows = new ArrayList<>(List.of(List.of("finding", "claim", "figures")));
      for (Claim claim : mail.claims()) {
        String figures = String.join("; ", sheet.evidence(claim, run));
        rows.add(List.of(Finding.of(claim, run).label(), claim.text(), figures));
      }
      page.append(paragraph(sheet.claimsTitle(run))).append(table(rows)).append(origin(run));
    }
    return page.toString();
  }

  private static String table(List<List<String>> rows) {
    StringBuilder table = new StringBuilder(Markdown.tableRow(rows.get(0)));
    table.append("|---".repeat(rows.get(0).size())).append("|\n");
    rows.stream().skip(1).map(Markdown::tableRow).forEach(table::append);
    return table.append('\n').toString();
  }

  private static String origin(Measurements run) {
    ResultSet results = run.results;
    List<String> facts = new ArrayList<>();
    Host host = results.host();
    if (host != null && !run.predicted()) {
      List<String> known =
          Stream.of(host.cpu(), host.os(), host.vm(), host.jdk()).filter(Objects::nonNull).toList();
      facts.add("Measured on " + String.join(", ", known));
    }
    Stream.concat(run.comparison().warnings().stream(), results.run().details().warnings().stream())
        .distinct()
        .forEach(warning -> facts.add("Warning: " + warning));
    String commandLine = results.run().details().commandLine();
    return Markdown.list(facts)
        + (commandLine == null ? "" : Markdown.code("java -jar benchmarks.jar " + commandLine));
  }
}
