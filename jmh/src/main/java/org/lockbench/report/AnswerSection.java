package org.lockbench.report;

import java.util.ArrayList;
import java.util.List;
import org.lockbench.compare.Row;
import org.lockbench.compare.internal.ModelRecord;
import org.lockbench.compare.internal.Ranking;
import org.lockbench.compare.internal.RankingTable;
import org.lockbench.compare.internal.RankingTable.Column;
import org.lockbench.compare.internal.TourSummary;
import org.lockbench.compare.internal.WinnerMap;
import org.lockbench.report.Answer.Contest;
import org.lockbench.report.Chart.Mark;
import org.lockbench.report.Chart.Scale;
import org.lockbench.report.Chart.Strip;
import org.lockbench.report.Chart.Strips;

/**
 * A block for each subject: its winners, its verdicts and their reasons, its pairs and rankings.
 */
final class AnswerSection {
  private static final int MOST_CONTESTS_UNFOLDED = 10;
  private static final int MOST_RANKINGS_UNFOLDED = 4;

  private final Html html;
  private final Palette palette;
  private final List<Group> groups;

  AnswerSection(Html html, Palette palette, List<Group> groups) {
    this.html = html;
    this.palette = palette;
    this.groups = groups;
  }

  void write(List<Answer> answers) {
    html.element("h2", "Answers", "id", "answers");
    List<String> ids = answers.stream().map(each -> html.newId("subject-" + each.title())).toList();
    if (answers.size() > 1) {
      html.open("ul", "class", "index");
      for (int i = 0; i < answers.size(); i++) {
        html.open("li").element("a", answers.get(i).title(), "href", "#" + ids.get(i));
        html.text(answers.get(i).tally()).close("li");
      }
      html.close("ul");
    }
    if (answers.stream().flatMap(each -> each.rows().stream()).anyMatch(AnswerSection::isPaired)) {
      html.note(
          "In the charts, each dot is one pair of JVMs that took turns. The upright bar is the"
              + " speed-up, and the line is its range.");
    }
    for (int i = 0; i < answers.size(); i++) {
      block(answers.get(i), ids.get(i));
    }
  }

  private void block(Answer answer, String id) {
    html.open("section", "class", "answer", "id", id).open("header");
    html.open("h3").element("a", answer.title(), "href", "#" + id).close("h3");
    html.element("span", answer.about().description(), "class", "note");
    html.element("a", "Scores and counters", "href", "#" + scoresOf(answer), "class", "more");
    html.close("header");
    List<Ranking> ranked = answer.rankings();
    new WinnerMapSection(html, palette)
        .write(WinnerMap.of(answer.run(), ranked), answer.tolerance());
    html.note(ModelRecord.of(answer.rows().stream().map(Row::candidate)).sentences());
    List<Contest> contests = answer.contests();
    html.foldedIf(
        contests.size() > MOST_CONTESTS_UNFOLDED,
        contests.size() + " comparisons: " + answer.tally(),
        () -> contests.forEach(contest -> contest(answer, contest)));
    List<String> changed = answer.changedParameters();
    html.note(changed.isEmpty() ? "" : "Not at their defaults: " + String.join(", ", changed));
    // A ranking of two would only repeat their verdict.
    List<RankingTable> rankings =
        RankingTable.of(ranked.stream().filter(each -> each.entries().size() > 2).toList());
    html.foldedIf(
        rankings.size() > MOST_RANKINGS_UNFOLDED,
        rankings.size() + " rankings",
        () -> rankings.forEach(this::ranking));
    if (!rankings.isEmpty()) {
      html.fold("How to read a ranking", () -> html.note(RankingTable.legend(answer.tolerance())));
    }
    html.close("section");
  }

  private String scoresOf(Answer answer) {
    Row row = answer.rows().get(0);
    return groups.stream()
        .filter(group -> group.entries().stream().anyMatch(e -> e.row().equals(row.candidate())))
        .findFirst()
        .map(group -> MeasurementSection.idOf(group, groups))
        .orElseThrow();
  }

  private void contest(Answer answer, Contest contest) {
    html.open("div", "class", "gallery").open("div").element("h4", contest.title());
    html.open("ul", "class", "outcomes");
    for (Row row : contest.rows()) {
      html.open("li").element("small", TourSummary.heading(row.candidate()));
      html.element(
          "span",
          VerdictSection.speedup(row) + " " + row.verdictText(),
          "class",
          row.verdict().label());
      html.close("li");
    }
    html.close("ul");
    String sentences = (answer.sentence(contest) + " " + answer.about().condition()).strip();
    if (!sentences.isEmpty()) {
      html.element("p", sentences);
    }
    html.close("div");
    if (contest.rows().stream().anyMatch(AnswerSection::isPaired)) {
      pairs(answer, contest);
    }
    html.close("div");
  }

  private static boolean isPaired(Row row) {
    return !row.pairs().isEmpty();
  }

  private void pairs(Answer answer, Contest contest) {
    List<Strip> strips = new ArrayList<>();
    for (Row row : contest.rows()) {
      List<Double> pairs = row.pairs().stream().sorted().toList();
      strips.add(
          new Strip(
              "",
              TourSummary.heading(row.candidate()),
              pairs.size() + (pairs.size() == 1 ? " pair" : " pairs"),
              palette.style(row.candidateName(), false),
              Mark.of(row.estimate(), pairs)));
    }
    String name = answer.title() + " " + contest.rows().get(0).candidateName();
    html.figure(
        "pairs-" + name,
        name + ": every pair",
        "",
        new Strips(VerdictSection.AXIS, Scale.RATIO, List.of(), strips));
  }

  private void ranking(RankingTable table) {
    List<Column> columns = table.columns();
    html.element("h4", table.title());
    html.note(table.setting());
    html.openTable("counters", columns.stream().map(Column::heading).toList());
    for (int line = 0; line < columns.get(0).cells().size(); line++) {
      html.open("tr").element("th", columns.get(0).cells().get(line), "scope", "row");
      for (Column column : columns.subList(1, columns.size())) {
        html.element("td", column.cells().get(line));
      }
      html.close("tr");
    }
    html.closeTable();
  }
}
