package org.lockbench.compare;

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
              + TextFormat.wrap("", "", comparison.summary())
              + comparison.legend();
      case MARKDOWN -> MarkdownFormat.render(comparison);
      case CSV -> CsvFormat.render(comparison);
      case JSON -> JsonFormat.render(comparison);
    };
  }
}
