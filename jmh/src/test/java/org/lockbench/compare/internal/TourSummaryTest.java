package org.lockbench.compare.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lockbench.compare.internal.TourFixture.Side.scoring;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lockbench.results.Fixtures;
import org.lockbench.results.ResultSet;

class TourSummaryTest {
  @TempDir Path folder;
  private final TourFixture tour = new TourFixture();

  private String text() throws IOException {
    return TourSummary.text(tour.write(folder));
  }

  @Test
  void listsThePatchesInTheRunsOrderAndThenExplainsThem() throws IOException {
    tour.subject("pin", "spinlock", "cas").noting("change", "drops a lock");
    tour.noting("condition", "The pool is small.");
    tour.rows(1, scoring(2), scoring(2)).rows(2, scoring(2), scoring(2.5));
    tour.rows(16, scoring(2), scoring(1));
    tour.subject("clog", "lock", "group").rows(2, scoring(2), scoring(2)).rows(16, scoring(2));
    assertThat(text())
        .contains(
            """
              patch  before -> after  1 thread    2 threads     16 threads (crowd)
              pin    spinlock -> cas  1.00x same  1.25x better  0.50x worse
              clog   lock -> group    -           1.00x same    -
            """);
    assertThat(text().replaceAll("\\s+", " "))
        .containsSubsequence(
            "pin: The patch drops a lock, and wins on 2 threads",
            "1 thread. The pool is small. clog: Against lock, group ties on 2 threads");
  }

  @Test
  void theWidestTableFitsAHundredColumns() throws IOException {
    tour.subject("freelist", "single-spinlock", "spinlock-array");
    tour.noting("change", "does very much ".repeat(20).strip());
    for (int threads : new int[] {1, 2, 1024}) {
      tour.rows(threads, scoring(2), scoring(2).noisy());
    }
    tour.subject("procarray", "exclusive", "batched").rows(1, scoring(2), scoring(50));
    assertThat(text()).containsPattern("(?m)^ +freelist +\\S+ -> \\S+( +[\\d.]+x undecided){3}$");
    assertThat(text().lines()).allSatisfy(line -> assertThat(line).hasSizeLessThanOrEqualTo(100));
  }

  @Test
  void aTourWithNoPairYetShowsDashes() throws IOException {
    tour.subject("pin", "spinlock", "cas").rows(1, scoring(2));
    assertThat(text()).containsPattern("spinlock -> cas +-\n").doesNotContain("pin:");
  }

  @Test
  void namesCannotSteerTheTerminal() throws IOException {
    tour.subject("pin", "a\033[2J", "b").noting("change", "c\033[2J");
    tour.rows(1, scoring(2), scoring(2));
    assertThat(text()).contains("a\\u001b[2J -> b", "c\\u001b[2J").doesNotContain("\033");
  }

  @Test
  void readsAFolderOfTheFirstRelease() {
    assertThat(TourSummary.text(ResultSet.read(Fixtures.path("run-v1"))))
        .containsPattern("(?m)^ +pin +spinlock -> cas +[\\d.]+x same +[\\d.]+x better$")
        .contains("pin: Against spinlock, cas wins in a crowd");
  }
}
