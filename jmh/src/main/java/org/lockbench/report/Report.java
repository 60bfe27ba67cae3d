package org.lockbench.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.lockbench.compare.Comparer;
import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;
import org.lockbench.results.UnusableInputException;

/** Writes reports. */
public final class Report {
  private Report() {}

  /**
   * Writes {@code report.html} into a run folder, replacing an earlier one, and returns its path.
   *
   * @throws UnusableInputException if the folder holds no readable results
   */
  public static Path writeInto(Path runFolder) throws IOException {
    ResultSet run = ResultSet.read(runFolder);
    String text;
    try {
      text = Comparer.DEFAULT.byParameter(List.of(run), Result.VARIANT, null).text();
    } catch (UnusableInputException nothingPairsUp) {
      text = String.valueOf(nothingPairsUp.getMessage());
    }
    Path draft = runFolder.resolve(".report.html");
    Files.writeString(
        draft,
        "<!doctype html><meta charset=utf-8><title>lockbench</title><pre>"
            + text.replace("&", "&amp;").replace("<", "&lt;"));
    return Files.move(draft, runFolder.resolve("report.html"), StandardCopyOption.ATOMIC_MOVE);
  }
}
