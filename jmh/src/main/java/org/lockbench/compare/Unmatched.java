package org.lockbench.compare;

import org.lockbench.results.Result;

/**
 * A row that was not compared, the file or folder it is in, and why.
 *
 * @param missing whether it is a baseline's row that should have been compared; a new one is not
 */
public record Unmatched(String source, Result result, String reason, boolean missing) {
  public Unmatched(String source, Result result, String reason) {
    this(source, result, reason, false);
  }

  /** One sentence for a user. */
  public String describe() {
    return result.describe() + " in " + source + ": " + reason;
  }
}
