package org.lockbench.compare;

import org.lockbench.results.Result;

/** A row that was not compared, the file or folder it is in, and why. */
public record Unmatched(String source, Result result, String reason) {
  /** One sentence for a user. */
  public String describe() {
    return result.describe() + " in " + source + ": " + reason;
  }
}
