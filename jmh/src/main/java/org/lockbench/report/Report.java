package org.lockbench.report;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.lockbench.results.ResultSet;
import org.lockbench.results.UnusableInputException;

/** Writes reports. A page is written whole and then renamed, so a failure keeps the old one. */
public final class Report {
  private Report() {}

  /**
   * Writes {@code report.html} into a run folder, replacing an earlier one, and returns its path.
   *
   * @throws UnusableInputException if the folder holds no readable results
   */
  public static Path writeInto(Path runFolder) throws IOException {
    // Reports get passed on, and the folder's whole path may hold the user's name.
    String name = String.valueOf(runFolder.toAbsolutePath().normalize().getFileName());
    Path page = runFolder.resolve("report.html");
    write(List.of(ResultSet.read(runFolder).named(name)), null, null, page);
    return page;
  }

  /**
   * Writes a page on any results.
   *
   * @param parameter whose values to compare; by default the sources are compared, or their
   *     variants
   * @param baseline the value of the parameter to compare with
   * @throws UnusableInputException if the parameter gives nothing to compare, or the page would
   *     replace a file of another kind
   */
  public static void write(
      List<ResultSet> sources, @Nullable String parameter, @Nullable String baseline, Path page)
      throws IOException {
    boolean htmlName = page.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.html?");
    if (Files.isDirectory(page)) {
      throw new UnusableInputException(page + " is a folder; name the HTML file to write");
    }
    if (!htmlName && Files.isRegularFile(page) && Files.size(page) > 0) {
      throw new UnusableInputException(page + " exists and is not named .html, so it was kept");
    }
    String html = Page.render(Study.of(sources, parameter, baseline));
    try {
      save(html, page);
    } catch (IOException e) {
      throw new IOException(page + ": cannot be written: " + cause(e), e);
    }
  }

  private static void save(String html, Path page) throws IOException {
    if (Files.exists(page) && !Files.isRegularFile(page)) {
      // A pipe or a device must not be renamed over.
      Files.writeString(page, html);
      return;
    }
    Path target = Files.exists(page) ? page.toRealPath() : page.toAbsolutePath();
    Path folder = target.getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    Path draft = target.resolveSibling(".report-" + ProcessHandle.current().pid() + ".tmp");
    try {
      Files.writeString(draft, html);
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static String cause(IOException failure) {
    if (failure instanceof FileAlreadyExistsException) {
      return failure.getMessage() + " is not a folder";
    }
    return failure instanceof AccessDeniedException
        ? "permission denied"
        : String.valueOf(failure.getMessage());
  }
}
