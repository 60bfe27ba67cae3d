package org.lockbench.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lockbench.compare.internal.TourFixture.Side.scoring;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lockbench.compare.internal.TourFixture;
import org.lockbench.results.Fixtures;
import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;

/** What the page makes of our own run folders. */
class AnswersTest {
  @TempDir Path folder;
  private final TourFixture tour =
      new TourFixture()
          .subject("pin", "spinlock", "cas")
          .noting("description", "Pinning a buffer")
          .noting("change", "drops a lock")
          .noting("condition", "The pool is small.")
          .rows(2, scoring(2).with("spins", 4), scoring(2.5));

  private static String content(Study study) throws IOException {
    String page = Page.render(study);
    return page.substring(page.indexOf("<main>"), page.indexOf("<script>"));
  }

  private static String content(ResultSet... sources) throws IOException {
    return content(Study.of(List.of(sources), null, null));
  }

  private String content() throws IOException {
    return content(tour.write(folder));
  }

  @Test
  void opensWithEachPatchsVerdictSentenceAndPairs() throws IOException {
    tour.subject("clog", "lock", "group").rows(16, scoring(2), scoring(1));
    assertThat(content())
        .containsSubsequence(
            "id=\"subject-pin\"",
            "Pinning a buffer",
            "1.25× better",
            "The patch drops a lock, and wins on 2 threads because spins fell",
            "The pool is small.",
            "id=\"pairs-pin-cas\"",
            "id=\"subject-clog\"",
            "16 threads (crowd)",
            "0.50× worse",
            "id=\"verdicts\"")
        .doesNotContain("Ranking");
  }

  @Test
  void everyLinkLeadsToOnePlace() throws IOException {
    tour.subject("clog", "lock", "group").rows(16, scoring(2), scoring(1));
    tour.run.putArray("warnings").add("busy");
    String page = content();
    assertThat(Pattern.compile("href=\"#([^\"]*)\"").matcher(page).results().map(m -> m.group(1)))
        .contains("subject-pin", "subject-clog", "scores-1", "scores-2", "warnings")
        .allSatisfy(id -> assertThat(page).containsOnlyOnce("id=\"" + id + "\""));
  }

  @Test
  void threeVariantsAreRanked() throws IOException {
    tour.subject("sweep", "slow", "fast", "middle").rows(2, scoring(1), scoring(3), scoring(2));
    String page = content();
    assertThat(page.substring(page.indexOf("Ranking of"), page.indexOf("id=\"verdicts\"")))
        .containsSubsequence("SweepBenchmark on 2 threads", ">fast<", ">middle<", ">slow<");
  }

  @Test
  void aSweepOpensWithItsWinners() throws IOException {
    String markup = ReportTest.MARKUP;
    tour.subject("sweep", "slow", markup, "middle")
        .rows(2, scoring(1), scoring(3), scoring(2))
        .rows(4, scoring(1), scoring(2), scoring(2));
    String page = content();
    assertThat(page.substring(page.indexOf("Winners of"), page.indexOf("slow → ")))
        .containsSubsequence("threads=4", "leads by 1.50x", "&lt;/script&gt;", "tied", ">middle<")
        .doesNotContain(">slow<", "<img");
  }

  @Test
  void onlyDefaultsAreFoldedAway() throws IOException {
    String page = content();
    assertThat(page).contains("thinkTime=50");
    assertThat(page.replaceAll("(?s)<details class=\"fold\">.*?</details>", ""))
        .contains("Not at their defaults: holdTime=99", "threads=2, holdTime=99")
        .doesNotContain("thinkTime");
  }

  @Test
  void everyWarningOfTheRunStandsOpenEvenWithoutVerdicts() throws IOException {
    List<String> warnings = IntStream.range(0, 9).mapToObj(n -> "trouble " + n).toList();
    warnings.forEach(tour.run.putArray("warnings")::add);
    ResultSet run = tour.write(folder);
    for (ResultSet source : List.of(run, run.withRows(run.rows().subList(0, 1)))) {
      assertThat(content(source)).containsSubsequence(warnings).doesNotContain("data-folded");
    }
  }

  @Test
  void theHostComesWithTheCommandMethodAndPlacement() throws IOException {
    tour.run.put("commandLine", "run pin --threads 2");
    tour.run.putObject("placement").put("policy", "compact").putArray("cpus").add(0).add(1);
    assertThat(content())
        .containsSubsequence(
            "id=\"host\"", "benchmarks.jar run pin --threads 2", "paired", "compact on CPUs 0-1");
  }

  @Test
  void cpuTimeIsChartedAndIsNoEventCounter() throws IOException {
    assertThat(content()).contains("CPU time (ns/op), lower is better").doesNotContain("cpuTime");
  }

  @Test
  void theRunsOwnWordsStayText() throws IOException {
    String markup = ReportTest.MARKUP;
    tour.subject("clog", "a", markup, "b").rows(2, scoring(1), scoring(2), scoring(3));
    List.of("name", "description", "change", "condition").forEach(key -> tour.noting(key, markup));
    tour.run.put("commandLine", markup).put("method", markup).putArray("warnings").add(markup);
    assertThat(content()).contains("The patch &lt;/script&gt;").doesNotContain("<img");
  }

  @Test
  void thePatchIsNotCreditedWithItsReverse() throws IOException {
    assertThat(content(Study.of(List.of(tour.write(folder)), Result.VARIANT, "cas")))
        .contains("Against cas, spinlock loses")
        .doesNotContain("The patch");
  }

  @Test
  void aFolderOfTheFirstReleaseGetsAnswersWithoutPairs() throws IOException {
    assertThat(content(ResultSet.read(Fixtures.path("run-v1"))))
        .contains("Against spinlock, cas wins", "access=hot")
        .doesNotContain("every pair", "default");
  }

  @Test
  void twoRunsAndOtherPeoplesFilesOpenWithTheVerdicts() throws IOException {
    ResultSet run = tour.write(folder);
    assertThat(content(run, run.named("again"))).doesNotContain("Answers");
    assertThat(content(ResultSet.read(Fixtures.path("maps.json")))).doesNotContain("Answers");
  }
}
