package org.lockbench.compare;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.lockbench.compare.internal.Terminal;

/** The ways to print a comparison. */
public enum OutputFormat {
  TEXT,
  MARKDOWN,
  CSV,
  JSON;

  public String render(Comparison comparison) {
    StringWriter text = new StringWriter();
    write(comparison, new PrintWriter(text));
    return text.toString();
  }

  /** As {@link #render}, but without holding all of a large file in memory. */
  public void write(Comparison comparison, PrintWriter out) {
    switch (this) {
      case TEXT -> {
        out.print(comparison.text());
        out.print("\n" + Terminal.wrap("", "", comparison.summary()) + comparison.legend());
      }
      case MARKDOWN -> out.print(MarkdownFormat.render(comparison));
      case CSV -> CsvFormat.write(comparison, out);
      case JSON -> JsonFormat.write(comparison, out);
    }
  }
}
