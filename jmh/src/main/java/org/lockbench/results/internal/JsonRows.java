package org.lockbench.results.internal;

import java.util.List;
import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;

/**
 * Lets a run judge the rows that it holds in memory exactly as {@code diff} will judge its files.
 */
public final class JsonRows {
  private JsonRows() {}

  /** Takes an array of JMH's rows, which may be empty, or a single row. */
  public static List<Result> parse(String json) {
    return ResultSet.ofJson("this run", json).rows();
  }
}
