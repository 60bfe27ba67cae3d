package org.lockbench.compare;

import org.lockbench.compare.internal.Terminal;

/** The ways to print a comparison. */
public enum OutputFormat {
  TEXT,
  MARKDOWN,
  CSV,
  JSON;

  public String render(Comparison comparison) {
    return switch (this) {
      case TEXT ->
          comparison.text()
              + "\n"
              + Terminal.wrap("", "", comparison.summary())
              + comparison.legend();
      case MARKDOWN -> MarkdownFormat.render(comparison);
      case CSV -> CsvFormat.render(comparison);
      case JSON -> JsonFormat.render(comparison);
    };
  }
}
