package org.lockbench.report;

import java.util.List;
import java.util.Locale;
import org.lockbench.compare.internal.WinnerCell;
import org.lockbench.compare.internal.WinnerCell.Claim;
import org.lockbench.compare.internal.WinnerMap;
import org.lockbench.compare.internal.WinnerMap.Line;

/**
 * Maps of winners. Only a sole leader tints its cell, with the colour that it has in the charts.
 */
record WinnerMapSection(Html html, Palette palette) {
  void write(List<WinnerMap> maps, double tolerance) {
    maps.forEach(this::map);
    html.note(maps.isEmpty() ? "" : WinnerMap.legend(tolerance));
  }

  private void map(WinnerMap map) {
    html.element("h4", map.title());
    html.open("div", "class", "scrolls").open("table", "class", "winners").open("thead").open("tr");
    if (map.hasLabels()) {
      html.element("td", "");
    }
    map.columns().forEach(column -> html.element("th", column, "scope", "col"));
    html.close("tr").close("thead").open("tbody");
    for (Line line : map.lines()) {
      html.open("tr");
      if (map.hasLabels()) {
        html.element("th", line.label(), "scope", "row");
      }
      for (int column = 0; column < map.columns().size(); column++) {
        cell(line.cells().get(column), map.columns().get(column));
      }
      html.close("tr");
    }
    html.closeTable();
    map.absences().forEach(html::note);
  }

  private void cell(WinnerCell cell, String column) {
    html.open("td", "data-label", column);
    cell.claims().forEach(this::claim);
    html.note(cell.note());
    html.close("td");
  }

  private void claim(Claim claim) {
    String kind = claim.kind().name().toLowerCase(Locale.ROOT);
    html.open("div", "class", "claim " + kind, "style", colour(claim.variants().get(0)));
    html.element("small", claim.words()).open("ul");
    claim.named().forEach(variant -> html.element("li", variant, "style", colour(variant)));
    html.close("ul");
    if (!claim.rest().isEmpty()) {
      html.element("small", claim.rest(), "title", String.join(", ", claim.variants()));
    }
    html.close("div");
  }

  private String colour(String variant) {
    return "--colour:" + palette.style(variant, false).colour();
  }
}
