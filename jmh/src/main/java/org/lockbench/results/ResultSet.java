package org.lockbench.results;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one file or folder, and what is known of the run behind them.
 *
 * @param name the path as the user gave it
 * @param host null unless the rows lie in a run folder
 * @param warnings what the reader left out or doubts
 */
public record ResultSet(
    String name,
    boolean folder,
    List<Result> rows,
    @Nullable Host host,
    RunNotes run,
    Published published,
    List<String> warnings) {
  public ResultSet {
    rows = List.copyOf(rows);
    warnings = List.copyOf(warnings);
  }

  /**
   * Reads a result file of any format, a run folder, or one subject's folder within a run.
   *
   * @throws UnusableInputException if it is missing, empty, damaged or something else
   */
  public static ResultSet read(Path path) {
    return ResultPaths.read(path);
  }

  /** Rows that come from no file. */
  public static ResultSet of(String name, List<Result> rows) {
    return new ResultSet(name, false, rows, null, RunNotes.NONE, Published.NONE, List.of());
  }

  /**
   * Rows from JMH's JSON that lies in no file.
   *
   * @throws UnusableInputException if it is damaged or something else
   */
  public static ResultSet ofJson(String name, String json) {
    return of(name, JsonResults.parse(name, json));
  }

  /** The same rows under another name. */
  public ResultSet named(String otherName) {
    return new ResultSet(otherName, folder, rows, host, run, published, warnings);
  }

  /** The same run with only some of its rows. */
  public ResultSet filter(Predicate<Result> keep) {
    return withRows(rows.stream().filter(keep).toList());
  }

  public ResultSet withRows(List<Result> others) {
    return new ResultSet(name, folder, others, host, run, published, warnings);
  }
}
