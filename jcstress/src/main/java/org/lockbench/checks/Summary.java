package org.lockbench.checks;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.lockbench.checks.Check.Kind;

/** The end of a run: a table of variants, the failures, and the totals. */
final class Summary {
  private static final String NOTHING = "-";

  private final Project project;
  private final Plan plan;
  private final Ledger ledger;
  private final Coverage coverage;
  private final PrintStream out;
  private final List<Entry> entries = new ArrayList<>();

  Summary(Project project, Plan plan, Ledger ledger, PrintStream out) {
    this.project = project;
    this.plan = plan;
    this.ledger = ledger;
    this.out = out;
    coverage = new Coverage(plan, ledger, !project.plugins().isEmpty());
    plan.jobs.forEach(this::addJob);
    plan.rows.forEach(this::addRow);
    plan.seedings.forEach(this::addBug);
    if (ledger.layoutsUnknown != null) {
      entries.add(new Entry(Layouts.CHECK, ledger.layoutsUnknown, "-Dcheck=" + Layouts.CHECK));
    }
  }

  /** Returns whether all is well: something ran, and nothing failed. */
  boolean print() throws IOException {
    for (Entry entry : entries) {
      saveEvidence(entry);
    }
    printVariants();
    printLacks();
    printUnordered();
    printBugs();
    printSkips();
    long inconclusive = printInconclusive();
    new FailureScreen(project, plan.selection.deep(), out)
        .print(entries.stream().filter(entry -> entry.result().failed()).toList());
    long passed = entries.stream().filter(entry -> entry.result().passed()).count();
    long failed = entries.stream().filter(entry -> entry.result().failed()).count();
    String totals =
        "%s passed, %s failed, %s skipped%s"
            .formatted(
                passed,
                failed,
                entries.size() - passed - failed - inconclusive,
                inconclusive == 0 ? "" : ", " + inconclusive + " inconclusive");
    out.printf("%n%s%n", totals);
    if (passed + failed + inconclusive == 0) {
      out.println("FAILED: nothing ran.");
    }
    out.println("Evidence: " + EvidencePage.write(project.output(), totals, entries));
    return failed == 0 && passed + inconclusive > 0;
  }

  private void addJob(Job job) {
    entries.add(
        new Entry(
            job + " (invariants: " + plan.checkOf(job).invariants + ")",
            ledger.resultOf(job),
            narrowTo(Plan.Row.of(job)) + " -Dcheck=" + job.check(),
            job));
  }

  private void addRow(Plan.Row row) {
    Result layout = ledger.layouts.get(row);
    if (layout != null) {
      entries.add(new Entry(row + " layout", layout, narrowTo(row) + " -Dcheck=" + Layouts.CHECK));
    }
    coverage
        .gapIn(row)
        .ifPresent(
            gap -> entries.add(new Entry(row.toString(), Result.error(gap, ""), narrowTo(row))));
  }

  private void addBug(Plan.Seeding seeding) {
    if (seeding.tried() || ledger.bugs.containsKey(seeding)) {
      String subject = seeding.job().subject();
      entries.add(
          new Entry(
              Entry.titleOf(seeding),
              verdictOn(seeding),
              "-Dsubject=" + subject + " -Dbug=" + seeding.bug().name));
    }
  }

  private Result verdictOn(Plan.Seeding seeding) {
    return ledger.bugs.getOrDefault(seeding, Result.NEVER_RAN);
  }

  private void printLacks() {
    if (plan.selection.hasEveryCheck()) {
      plan.rows.stream()
          .filter(row -> plan.isOutside(row) && !coverage.lacks(row).isEmpty())
          .forEach(row -> out.println(row + " has " + coverage.lacks(row) + "."));
    }
  }

  private void printUnordered() {
    for (Plan.Row row : plan.rows) {
      coverage
          .whyUnordered(row)
          .ifPresent(why -> out.println(row + ": ordering not checked: " + why + "."));
    }
  }

  private static String narrowTo(Plan.Row row) {
    return "-Dsubject=" + row.subject() + " -Dvariant=" + row.variant();
  }

  /** A caught bug's evidence is kept too: it shows how the bug bites. */
  private void saveEvidence(Entry entry) throws IOException {
    Result result = entry.result();
    if (!result.evidence().isEmpty()) {
      Files.writeString(
          project.output().resolve(entry.fileName()), result.finding() + "\n" + result.evidence());
    }
  }

  private void printVariants() {
    List<List<String>> table = new ArrayList<>();
    table.add(
        List.of(
            "Variant",
            "JCStress",
            "Samples",
            "Models",
            "Schedules",
            "Ordering",
            "Other",
            "Layout",
            ""));
    for (Plan.Row row : plan.rows) {
      List<Result> stress = coverage.results(row, Set.of(Kind.STRESS));
      List<Result> models = coverage.results(row, Set.of(Kind.MODEL));
      Result layout = ledger.layouts.get(row);
      boolean failed =
          coverage.gapIn(row).isPresent()
              || (layout != null && layout.failed())
              || coverage.results(row, Set.of(Kind.values())).stream().anyMatch(Result::failed);
      table.add(
          List.of(
              row.toString(),
              tally(stress),
              total(stress),
              tally(models),
              total(models),
              coverage.whyUnordered(row).isPresent()
                  ? "not checked"
                  : tally(coverage.results(row, Set.of(Kind.ORDERING))),
              tally(coverage.results(row, Set.of(Kind.SCRIPT, Kind.SOAK))),
              layout == null ? NOTHING : layout.passed() ? "ok" : "failed",
              failed ? "FAILED" : ""));
    }
    printTable(table);
  }

  /** Passed out of run, and then those without a verdict. */
  private static String tally(List<Result> results) {
    long passed = results.stream().filter(Result::passed).count();
    long inconclusive = results.stream().filter(Result::inconclusive).count();
    long run = passed + inconclusive + results.stream().filter(Result::failed).count();
    String open = inconclusive > 0 ? ", " + inconclusive + " inconclusive" : "";
    String skipped = run < results.size() ? ", " + (results.size() - run) + " skipped" : "";
    return results.isEmpty() ? NOTHING : passed + "/" + run + open + skipped;
  }

  private static String total(List<Result> results) {
    long total = results.stream().mapToLong(Result::count).sum();
    return total == 0 ? NOTHING : String.format(Locale.ROOT, "%,d", total);
  }

  private void printTable(List<List<String>> table) {
    out.println();
    for (List<String> cells : table) {
      String line =
          IntStream.range(0, cells.size())
              .mapToObj(
                  column -> {
                    int width =
                        table.stream().mapToInt(row -> row.get(column).length()).max().orElse(0);
                    String padding = " ".repeat(width - cells.get(column).length());
                    return column == 0 ? cells.get(column) + padding : padding + cells.get(column);
                  })
              .collect(joining("  "));
      out.println(line.stripTrailing());
    }
  }

  private void printBugs() {
    if (plan.seedings.isEmpty()) {
      return;
    }
    out.println();
    int tried = 0;
    int caught = 0;
    int untried = 0;
    for (Plan.Seeding seeding : plan.seedings) {
      SeededBug bug = seeding.bug();
      String name =
          seeding.job().subject()
              + "/"
              + bug.name
              + (bug.history == null ? "" : " (real: " + bug.history + ")");
      if (seeding.tried()) {
        boolean isCaught = verdictOn(seeding).passed();
        tried++;
        caught += isCaught ? 1 : 0;
        String missed = verdictOn(seeding).inconclusive() ? "INCONCLUSIVE " : "NOT CAUGHT  ";
        String tool = isCaught && seeding.job().kind() == Kind.STRESS ? ", by JCStress" : "";
        out.println((isCaught ? "caught      " : missed) + name + tool);
      } else {
        untried++;
      }
    }
    out.println(
        "Seeded bugs: %s caught out of %s tried.".formatted(caught, tried)
            + (untried == 0 ? "" : " -Dbug=all tries " + untried + " more."));
  }

  /** Returns how many there are. */
  private long printInconclusive() {
    long count = entries.stream().filter(entry -> entry.result().inconclusive()).count();
    if (count > 0) {
      out.printf(
          "Inconclusive %s: the actors overlapped too seldom. Repeat with more CPUs free.%n",
          count);
    }
    return count;
  }

  private void printSkips() {
    List<String> reasons =
        entries.stream()
            .filter(entry -> entry.job() == null || entry.job().kind() != Kind.ORDERING)
            .map(Entry::result)
            .filter(result -> result.status() == Result.Status.SKIPPED)
            .map(Result::finding)
            .toList();
    for (String reason : reasons.stream().distinct().toList()) {
      out.printf("Skipped %s: %s.%n", reasons.stream().filter(reason::equals).count(), reason);
    }
  }
}
