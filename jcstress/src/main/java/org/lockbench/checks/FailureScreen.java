package org.lockbench.checks;

import static java.util.stream.Collectors.joining;

import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.lockbench.checks.Check.Kind;
import org.lockbench.checks.internal.Sentences;

/** One bug fails many checks, so a run explains its most telling failure and lists the others. */
final class FailureScreen {
  static final int COLUMNS = 100;

  private static final int EVIDENCE_LINES = 22;
  private static final int OTHERS_LISTED = 6;

  /** An ordering check names fields and source lines, and real threads leave no trace at all. */
  private static final List<Kind> MOST_TELLING =
      List.of(Kind.ORDERING, Kind.SCRIPT, Kind.MODEL, Kind.STRESS, Kind.SOAK);

  private final Project project;
  private final boolean deep;
  private final PrintStream out;

  FailureScreen(Project project, boolean deep, PrintStream out) {
    this.project = project;
    this.deep = deep;
    this.out = out;
  }

  /** The failures come in the catalog's order, where a subject follows those it is built on. */
  void print(List<Entry> failures) {
    if (failures.isEmpty()) {
      return;
    }
    Entry telling = mostTelling(failures);
    List<Entry> others = failures.stream().filter(entry -> !entry.equals(telling)).toList();
    out.println();
    for (Entry other : others.stream().limit(OTHERS_LISTED).toList()) {
      out.println(
          clip(
              "FAILED "
                  + other.title().replaceAll(" \\(.*", "")
                  + ": "
                  + other.result().finding()));
    }
    if (others.size() > OTHERS_LISTED) {
      out.printf("FAILED %s more, which the evidence lists%n", others.size() - OTHERS_LISTED);
    }
    explain(telling);
  }

  private static Entry mostTelling(List<Entry> failures) {
    Job first = failures.get(0).job();
    return failures.stream()
        .filter(
            entry ->
                first != null
                    && entry.job() != null
                    && entry.job().subject().equals(first.subject()))
        .min(
            Comparator.comparingInt(FailureScreen::rank)
                .thenComparingInt(entry -> entry.result().evidence().length()))
        .orElse(failures.get(0));
  }

  private static int rank(Entry entry) {
    Job job = entry.job();
    return job != null && entry.result().status() == Result.Status.WRONG
        ? MOST_TELLING.indexOf(job.kind())
        : MOST_TELLING.size();
  }

  private void explain(Entry failure) {
    out.println("FAILED " + failure.title());
    out.print(Sentences.wrap(failure.result().finding()).indent(2));
    List<String> lines = failure.result().screen().lines().limit(EVIDENCE_LINES).toList();
    lines.forEach(line -> out.println(clip("  " + line)));
    if (!lines.isEmpty()) {
      out.println("  In full: " + project.output().resolve(failure.fileName()));
    }
    String plugins = project.plugins().stream().map(Path::toString).collect(joining(","));
    out.println(
        "  Repeat: mvn -q verify "
            + failure.repeat()
            + (plugins.isEmpty() ? "" : " -Dplugin='" + plugins.replace("'", "'\\''") + "'")
            + (deep ? " -Pdeep" : ""));
  }

  private static String clip(String line) {
    String flat = line.replace('\n', ' ').replace("\t", "  ");
    return flat.length() <= COLUMNS ? flat : flat.substring(0, COLUMNS - 3) + "...";
  }
}
