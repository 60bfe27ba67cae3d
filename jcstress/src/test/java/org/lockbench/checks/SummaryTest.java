package org.lockbench.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lockbench.catalog.Catalog;

class SummaryTest {
  @TempDir Path output;

  private Plan plan;
  private Ledger ledger;

  @Test
  void aSkippedTestIsShownAndNeverCountedAsPassed() throws IOException {
    plan("spinlock", check -> true);
    answer(
        job -> job.check().equals("three-lockers") ? Result.skipped("few CPUs") : Result.passed(7));
    assertThat(print(true))
        .containsPattern("spinlock/tas +2/2, 1 skipped +14 +1/1 +7 +1/1 ")
        .contains("Skipped " + plan.rows.size() + ": few CPUs.", "1 caught out of 1 tried");
  }

  @Test
  void anInconclusiveTestOrBugIsShownAndNeitherPassesNorFails() throws IOException {
    plan("spinlock", check -> check.name.matches("exclusion|counter|increments-ordering"));
    answer(job -> job.kind() == Check.Kind.STRESS ? Result.inconclusive("busy") : Result.passed(7));
    ledger.bug(plan.seedings.get(0), Result.inconclusive("busy"));
    assertThat(print(true))
        .containsPattern("spinlock/tas +0/1, 1 inconclusive +- ")
        .contains("INCONCLUSIVE spinlock/store-after-unlock", "0 caught out of")
        .containsPattern("0 failed, 0 skipped, \\d+ inconclusive");
  }

  @Test
  void aFailureNamesTheVariantTheInvariantTheEvidenceAndTheCommand() throws IOException {
    plan("spinlock", check -> true);
    answer(
        job ->
            job.toString().equals("spinlock/tas exclusion")
                ? Result.wrong("two holders", "outcome (1, 1)")
                : Result.passed(1));
    assertThat(print(false))
        .contains(
            "FAILED spinlock/tas exclusion (invariants: S1)",
            "outcome (1, 1)",
            "mvn -q verify -Dsubject=spinlock -Dvariant=tas -Dcheck=exclusion");
    assertThat(output.resolve("spinlock_tas_exclusion.txt")).content().contains("(1, 1)");
  }

  @Test
  void oneBugThatFailsEverythingGetsOneScreenWithTheOrderingTrace() throws IOException {
    plan("lwlock", check -> true);
    answer(job -> Result.wrong("broken", (job.kind() + " step ".repeat(50) + "\n").repeat(300)));
    String printed = print(false);
    List<String> screen = printed.substring(printed.indexOf("\nFAILED")).lines().toList();
    assertThat(screen).hasSizeLessThan(40).anyMatch(line -> line.startsWith("  ORDERING step"));
    assertThat(screen)
        .filteredOn(line -> !line.contains(output.toString()))
        .allMatch(line -> line.length() <= FailureScreen.COLUMNS);
  }

  @Test
  void ourOwnVariantMayLeaveTheSeamsOnlyIfItSaysSo() throws IOException {
    plan("spinlock", check -> true);
    answer(job -> Result.passed(1));
    assertThat(print(true))
        .containsPattern("spinlock/jdk-lock .* not checked")
        .contains("spinlock/jdk-lock: ordering not checked: it keeps shared state in Java objects");

    answer(
        job -> job.kind() == Check.Kind.ORDERING ? Result.skipped("it uses X") : Result.passed(1));
    assertThat(print(false)).contains("FAILED spinlock/tas", "no trait says why: it uses X");
  }

  @Test
  void aCheckOrBugThatNeverRanFails() throws IOException {
    plan("spinlock", check -> true);
    plan.jobs.stream().skip(1).forEach(job -> ledger.job(job, Result.passed(1)));
    assertThat(print(false)).contains("never ran", "0 caught out of 1 tried", " 2 failed");
  }

  @Test
  void aVariantNeedsAStressTestAndAModelCheck() throws IOException {
    plan("spinlock", check -> check.kind != Check.Kind.STRESS);
    answer(job -> Result.passed(1));
    assertThat(print(false)).contains("FAILED spinlock/ttas", "has no JCStress test");

    plan("spinlock", check -> check.kind == Check.Kind.STRESS);
    answer(job -> Result.passed(1));
    assertThat(print(false)).contains("has no model check");

    plan("spinlock", check -> true);
    answer(job -> job.kind() == Check.Kind.STRESS ? Result.skipped("one CPU") : Result.passed(1));
    assertThat(print(false)).contains("no JCStress test ran");
  }

  @Test
  void aSubjectWithoutASuiteFails() throws IOException {
    plan("spinlock", check -> false);
    assertThat(print(false)).contains("0 passed, " + plan.rows.size() + " failed");
  }

  @Test
  void aSurvivingBugFails() throws IOException {
    plan("spinlock", check -> true);
    answer(job -> Result.passed(1));
    ledger.bug(plan.seedings.get(0), Result.wrong("it survived", ""));
    assertThat(print(false)).contains("NOT CAUGHT", "-Dsubject=spinlock -Dbug=store-after-unlock");
  }

  @Test
  void aStaleEditFailsEvenIfItsBugIsNotTried() throws IOException {
    plan("spinlock", check -> true);
    answer(job -> Result.passed(1));
    ledger.bug(plan.seedings.get(1), Result.error("the edit cannot be made", ""));
    assertThat(print(false)).contains("FAILED seeded bug spinlock/read-then-store");
  }

  @Test
  void aWrongOrMissingLayoutFails() throws IOException {
    plan("descriptor", check -> true);
    answer(job -> Result.passed(1));
    ledger.layouts(
        Layouts.parse(
            """
            [{"subject": "descriptor", "variant": "packed-80", "ok": true, "finding": ""},
             {"subject": "descriptor", "variant": "object-64", "ok": false, "finding": "72 bytes"}]
            """));
    assertThat(print(false))
        .containsPattern("descriptor/packed-80 .* ok\\R")
        .contains("FAILED descriptor/object-64 layout: 72 bytes")
        .containsPattern("FAILED descriptor/aligned-64 layout\\s+it was expected, and never ran");
  }

  /** Plans a subject with some of its checks, and the bugs that those catch. */
  private void plan(String subject, Predicate<Check> kept) {
    Catalog catalog = Catalog.load();
    Suite whole = new Suites(catalog).of(catalog.subject(subject));
    Suite suite =
        new Suite(
            whole.subject(),
            whole.checks().stream().filter(kept).toList(),
            whole.bugs().stream().filter(bug -> kept.test(whole.check(bug.check))).toList());
    Selection selection = new Selection(List.of(subject), List.of(), List.of(), "", false);
    plan = new Plan(catalog, unused -> suite, selection);
    ledger = new Ledger(plan, new PrintStream(OutputStream.nullOutputStream(), true, UTF_8));
  }

  private void answer(Function<Job, Result> results) {
    plan.jobs.forEach(job -> ledger.job(job, results.apply(job)));
    plan.seedings.stream()
        .filter(Plan.Seeding::tried)
        .forEach(seeding -> ledger.bug(seeding, Result.passed(1)));
  }

  private String print(boolean wellExpected) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Project project = new Project(output, List.of());
    boolean well = new Summary(project, plan, ledger, new PrintStream(bytes, true, UTF_8)).print();
    assertThat(well).as(bytes.toString(UTF_8)).isEqualTo(wellExpected);
    return bytes.toString(UTF_8);
  }
}
