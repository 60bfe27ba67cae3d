package org.lockbench.report;

import java.util.List;
import java.util.stream.Stream;
import org.lockbench.compare.Comparison;
import org.lockbench.compare.Unmatched;
import org.lockbench.results.PlainText;
import org.lockbench.results.ResultSet;

/**
 * Every reason to doubt the page, each once.
 *
 * @param printed by the runs themselves, and never folded away
 * @param found by reading and comparing the files, which may give one for each row
 */
record Warnings(List<String> printed, List<String> found, List<String> unmatched) {
  private static final int MOST_UNFOLDED = 5;

  static Warnings of(Study study) {
    Comparison comparison = study.comparison();
    Stream<String> found =
        comparison == null
            ? study.sources().stream().flatMap(source -> source.warnings().stream())
            : comparison.warnings().stream();
    List<String> doubts = found.map(PlainText::of).distinct().toList();
    List<String> printed =
        study.sources().stream()
            .flatMap(source -> printedBy(source, study.sources().size() > 1))
            .distinct()
            .toList();
    return new Warnings(
        printed,
        doubts.stream().filter(doubt -> !printed.contains(doubt)).toList(),
        comparison == null
            ? List.of()
            : comparison.unmatched().stream().map(Unmatched::describe).toList());
  }

  private static Stream<String> printedBy(ResultSet source, boolean named) {
    return source.run().details().warnings().stream()
        .map(warning -> PlainText.of((named ? source.name() + ": " : "") + warning));
  }

  /** Points to them from above the answers, which a reader might otherwise take on trust. */
  void announce(Html html) {
    int count = printed.size() + found.size() + unmatched.size();
    if (count > 0) {
      html.open("p", "class", "alert").text("These results come with ");
      html.element("a", count + (count == 1 ? " warning." : " warnings."), "href", "#warnings");
      html.close("p");
    }
  }

  void write(Html html) {
    html.open("div", "id", "warnings");
    list(html, "Warnings that the run printed", printed, true);
    list(html, "Warnings about the results", found, found.size() <= MOST_UNFOLDED);
    list(html, "Rows not compared", unmatched, unmatched.size() <= MOST_UNFOLDED);
    html.close("div");
  }

  private static void list(Html html, String title, List<String> items, boolean open) {
    if (items.isEmpty()) {
      return;
    }
    html.open("details", "class", "alert", open ? "open" : "data-folded", "");
    html.element("summary", title + " (" + items.size() + ")").open("ul");
    items.forEach(item -> html.element("li", item));
    html.close("ul").close("details");
  }
}
