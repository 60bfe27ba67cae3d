package org.lockbench.checks;

import java.io.PrintStream;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Collects results, and shows each as progress. Read the fields once the run is over. */
final class Ledger {
  final Map<Plan.Seeding, Result> bugs = new HashMap<>();
  final Map<Plan.Row, Result> layouts = new LinkedHashMap<>();

  /** Why there are no verdicts on layout, if there should have been. */
  @Nullable Result layoutsUnknown;

  private final Map<Job, Result> jobs = new HashMap<>();
  private final Plan plan;
  private final PrintStream progress;
  private final long start = System.nanoTime();

  Ledger(Plan plan, PrintStream progress) {
    this.plan = plan;
    this.progress = progress;
  }

  synchronized void job(Job job, Result result) {
    jobs.put(job, result);
    String unit =
        switch (job.kind()) {
          case STRESS -> "samples";
          case MODEL, ORDERING -> "schedules";
          case SCRIPT -> "run";
          case SOAK -> "operations";
        };
    String count = String.format(Locale.ROOT, "%,d %s", result.count(), unit);
    String remark = result.finding().isEmpty() ? "" : ", " + result.finding();
    show(result, "ok", job + ": " + (result.passed() ? count + remark : result.finding()));
  }

  synchronized void bug(Plan.Seeding seeding, Result result) {
    bugs.put(seeding, result);
    boolean counted = result.passed() && seeding.job().isSearch();
    show(
        result,
        "caught",
        "bug %s/%s%s: %s"
            .formatted(
                seeding.job().subject(),
                seeding.bug().name,
                counted ? " after " + result.count() + " schedules" : "",
                result.finding()));
  }

  synchronized void layouts(Map<Plan.Row, Result> verdicts) {
    layouts.putAll(verdicts);
    layouts.keySet().retainAll(plan.rows);
    plan.rows.stream()
        .filter(plan::claimsLayout)
        .forEach(row -> layouts.putIfAbsent(row, Result.NEVER_RAN));
  }

  synchronized void layoutsUnknown(Result reason) {
    layoutsUnknown = reason;
  }

  /** A job that was expected and has no result is a failure. */
  synchronized Result resultOf(Job job) {
    return jobs.getOrDefault(job, Result.NEVER_RAN);
  }

  private void show(Result result, String success, String line) {
    long seconds = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start);
    progress.printf(
        Locale.ROOT,
        "[%3d/%d %2d:%02d] %-7s %s%n",
        jobs.size() + bugs.size(),
        plan.jobs.size() + plan.seedings.stream().filter(Plan.Seeding::tried).count(),
        seconds / 60,
        seconds % 60,
        result.verdict(success),
        line);
  }
}
