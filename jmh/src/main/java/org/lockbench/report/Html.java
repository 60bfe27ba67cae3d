package org.lockbench.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.lockbench.results.PlainText;

/** The body of a page, and its charts. Text gets in only through {@link #escape}. */
final class Html {
  private final StringBuilder markup = new StringBuilder();
  private final Map<String, Chart> charts = new LinkedHashMap<>();
  private final Map<String, Integer> uses = new LinkedHashMap<>();

  /** Takes a tag's name, then the names and values of its attributes in turn. */
  Html open(String tag, String... attributes) {
    markup.append('<').append(tag);
    for (int i = 0; i < attributes.length; i += 2) {
      markup.append(' ').append(attributes[i]).append("=\"");
      markup.append(escape(attributes[i + 1])).append('"');
    }
    markup.append('>');
    return this;
  }

  Html close(String tag) {
    markup.append("</").append(tag).append(">\n");
    return this;
  }

  Html text(String text) {
    markup.append(escape(text));
    return this;
  }

  Html element(String tag, String text, String... attributes) {
    return open(tag, attributes).text(text).close(tag);
  }

  /** Small print, if there is any. */
  void note(String text) {
    if (!text.isEmpty()) {
      element("p", text, "class", "note");
    }
  }

  void openTable(String kind, List<String> headings) {
    open("div", "class", "scrolls").open("table", "class", kind).open("thead").open("tr");
    headings.forEach(heading -> element("th", heading, "scope", "col"));
    close("tr").close("thead").open("tbody");
  }

  void closeTable() {
    close("tbody").close("table").close("div");
  }

  /** Content that stays hidden until the reader opens its summary. */
  void fold(String summary, Runnable content) {
    open("details", "class", "fold").element("summary", summary);
    content.run();
    close("details");
  }

  void foldedIf(boolean folded, String summary, Runnable content) {
    if (folded) {
      fold(summary, content);
    } else {
      content.run();
    }
  }

  /** An id made of the given name, and numbered from its second use. */
  String newId(String name) {
    String stem =
        name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-").replaceFirst("-$", "");
    int use = uses.merge(stem, 1, Integer::sum);
    return use == 1 ? stem : stem + "." + use;
  }

  /** Adds a chart, under an id made of the given name. */
  void figure(String name, String title, String caption, Chart chart) {
    String id = newId(name);
    charts.put(id, chart);
    open("figure", "id", id).open("figcaption").element("b", title);
    element("button", "Save as SVG", "type", "button", "title", id + ".svg");
    close("figcaption");
    element("div", "", "class", "chart", "role", "img", "aria-label", title);
    note(caption);
    close("figure");
  }

  String markup() {
    return markup.toString();
  }

  Map<String, Chart> charts() {
    return charts;
  }

  static String escape(String text) {
    return PlainText.of(text)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }
}
