package org.lockbench.results;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.lockbench.results.internal.FileText;
import org.lockbench.results.internal.HostJson;
import org.lockbench.results.internal.Limits;
import org.lockbench.results.internal.PublishedJson;
import org.lockbench.results.internal.RunJson;
import org.lockbench.results.internal.Versioned;

/** Finds the result files under a path, and the files of the run that they belong to. */
final class ResultPaths {
  private static final String HOST = HostJson.FILE_NAME;
  private static final String RUN = RunJson.FILE_NAME;
  private static final Set<String> NOT_RESULTS = Set.of(HOST, RUN, Published.FILE_NAME);
  private static final List<String> OTHER_FORMATS =
      List.of(".csv", ".scsv", ".text", ".txt", ".log");

  private ResultPaths() {}

  static ResultSet read(Path path) {
    try {
      return Files.isDirectory(path) ? readFolder(path) : readFile(path);
    } catch (OutOfMemoryError e) {
      throw new UnusableInputException(path + ": too large for this heap; raise java's -Xmx");
    }
  }

  private static ResultSet readFile(Path file) {
    List<String> warnings = new ArrayList<>();
    List<Result> rows =
        isLargeJson(file)
            ? JsonResults.stream(file)
            : ResultFile.parse(file.toString(), FileText.read(file), warnings);
    Path folder = file.toAbsolutePath().resolve("..").normalize();
    return withRun(file, folder, rows, Published.NONE, warnings);
  }

  private static ResultSet readFolder(Path folder) {
    List<Path> files = new ArrayList<>();
    collect(folder, Limits.FOLDER_DEPTH, files);
    List<Path> chosen = endingIn(files, List.of(".json"));
    if (chosen.isEmpty() && !Files.exists(folder.resolve(RUN))) {
      chosen = endingIn(files, OTHER_FORMATS);
      if (inOrAbove(folder.toAbsolutePath().normalize(), RUN).isPresent()) {
        // A run's text files are summaries for plain diff.
        chosen = chosen.stream().filter(file -> !nameOf(file).endsWith(".txt")).toList();
      }
    }
    List<Result> rows = new ArrayList<>();
    List<String> warnings = new ArrayList<>();
    for (Path file : chosen) {
      if (isLargeJson(file)) {
        rows.addAll(JsonResults.stream(file));
        continue;
      }
      String text = FileText.read(file);
      if (isSomethingElse(file, text)) {
        warnings.add(file + " is not a JMH result file and was left out");
      } else {
        rows.addAll(ResultFile.parse(file.toString(), text, warnings));
      }
    }
    if (rows.isEmpty()) {
      throw new UnusableInputException(folder + ": the folder holds no result files");
    }
    Path figures = folder.resolve(Published.FILE_NAME);
    // A variant may be called "published" too.
    boolean hasFigures = Files.exists(figures) && !holdsResults(figures);
    Published published = hasFigures ? PublishedJson.read(figures).figures() : Published.NONE;
    return withRun(folder, folder.toAbsolutePath().normalize(), rows, published, warnings);
  }

  private static boolean isLargeJson(Path file) {
    String start = FileText.startIfLarge(file);
    return JsonResults.recognises(start) && start.contains(JsonResults.TELLTALE);
  }

  /** Notes and settings may lie among results. An empty or damaged result file is not excused. */
  private static boolean isSomethingElse(Path file, String text) {
    if (nameOf(file).endsWith(".json")) {
      return text.stripLeading().startsWith("{") && !text.contains(JsonResults.TELLTALE);
    }
    return !text.isBlank()
        && ResultFile.parseIfResults(file.toString(), text, new ArrayList<>()).isEmpty();
  }

  private static ResultSet withRun(
      Path path, Path folder, List<Result> rows, Published published, List<String> warnings) {
    Stream.of(HOST, RUN)
        .flatMap(name -> filesInOrAbove(folder, name))
        .filter(file -> FileText.read(file).isBlank())
        .forEach(file -> warnings.add(file + " is empty, so what it said of the run is unknown"));
    return new ResultSet(
        path.toString(),
        Files.isDirectory(path),
        rows,
        inOrAbove(folder, HOST).map(file -> HostJson.read(file).facts()).orElse(null),
        inOrAbove(folder, RUN).map(RunNotes::read).orElse(RunNotes.NONE),
        published,
        warnings);
  }

  /** A run's own files lie in its top folder, and its results one level down. */
  private static Stream<Path> filesInOrAbove(Path folder, String name) {
    return Stream.of(folder.resolve(name), folder.resolveSibling(name))
        .filter(Files::isRegularFile);
  }

  private static Optional<Path> inOrAbove(Path folder, String name) {
    return filesInOrAbove(folder, name)
        // Other tools use these names too, and a result file may well be called run.json.
        .filter(file -> FileText.read(file).contains(Versioned.KEY) && !holdsResults(file))
        .findFirst();
  }

  private static boolean holdsResults(Path file) {
    return FileText.read(file).contains(JsonResults.TELLTALE);
  }

  private static void collect(Path folder, int depth, List<Path> files) {
    List<Path> entries;
    try (Stream<Path> listing = Files.list(folder)) {
      entries = listing.filter(entry -> !nameOf(entry).startsWith(".")).sorted().toList();
    } catch (IOException e) {
      throw FileText.unreadable(folder, e);
    } catch (UncheckedIOException e) {
      throw new UnusableInputException(folder + ": cannot be read: " + e.getMessage());
    }
    for (Path entry : entries) {
      if (Files.isDirectory(entry) && depth > 1) {
        collect(entry, depth - 1, files);
      } else if (Files.isRegularFile(entry)
          && (!NOT_RESULTS.contains(nameOf(entry)) || holdsResults(entry))) {
        files.add(entry);
      }
    }
  }

  private static List<Path> endingIn(List<Path> files, List<String> extensions) {
    return files.stream()
        .filter(file -> extensions.stream().anyMatch(nameOf(file)::endsWith))
        .toList();
  }

  private static String nameOf(Path path) {
    return String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
  }
}
