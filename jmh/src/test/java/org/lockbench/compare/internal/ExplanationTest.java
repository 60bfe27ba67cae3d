package org.lockbench.compare.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lockbench.compare.internal.TourFixture.Side.scoring;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lockbench.compare.Comparer;
import org.lockbench.compare.internal.TourFixture.Side;
import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;

/** At a score of 2 on two CPUs an operation takes 1,000 ns, as do 20 spins or 0.2 parks. */
class ExplanationTest {
  private static final Side BASE = scoring(2);
  private static final Side FASTER = scoring(2.5);
  private static final Side SLOWER = scoring(1.6);

  @TempDir Path folder;
  private final TourFixture tour = new TourFixture().subject("pin", "old", "new");

  private static String sentence(ResultSet run, String change) {
    return Explanation.of(
        Comparer.DEFAULT.byParameter(run, Result.VARIANT, null).rows(), change, run);
  }

  private String sentence() throws IOException {
    return sentence(tour.write(folder), "drops a lock");
  }

  private String onTwoThreads(Side before, Side after) throws IOException {
    tour.rows(2, before, after);
    return sentence();
  }

  @Test
  void aWinIsPutDownToTheWaitThatFell() throws IOException {
    tour.rows(1, BASE, BASE).rows(16, BASE, FASTER);
    assertThat(onTwoThreads(BASE.with("spins", 4), FASTER.with("spins", 0.021)))
        .isEqualTo(
            "The patch drops a lock, and wins on 2 threads because spins fell from 4 to 0.021 per"
                + " operation; it also wins in a crowd and ties on 1 thread.");
  }

  @Test
  void aLossIsPutDownToTheWaitsThatRose() throws IOException {
    assertThat(onTwoThreads(BASE, SLOWER.with("parks", 0.03).with("sleeps", 0.0001)))
        .endsWith(
            "loses on 2 threads because parks rose from 0 to 0.03 per operation and sleeps from 0"
                + " to 0.0001.");
  }

  @Test
  void aSmallCauseIsCalledPartialAndItsPriceIsNamed() throws IOException {
    assertThat(onTwoThreads(BASE.with("spins", 2), FASTER.with("casRetries", 0.8)))
        .endsWith(
            "partly because spins fell from 2 to 0 per operation, though lost compare-and-swaps"
                + " rose from 0 to 0.8.");
  }

  @Test
  void aCounterThatContradictsAWinIsNoReason() throws IOException {
    assertThat(onTwoThreads(BASE.with("spins", 1), FASTER.with("spins", 4)))
        .endsWith(
            "wins on 2 threads although spins rose from 1 to 4 per operation, so the waits do not"
                + " explain it.");
  }

  @Test
  void aCounterThatContradictsALossIsNoReason() throws IOException {
    assertThat(onTwoThreads(BASE.with("spins", 4), SLOWER.with("spins", 1)))
        .contains("loses on 2 threads although spins fell from 4 to 1")
        .doesNotContain("because");
  }

  @Test
  void aFallThatADearerRiseCancelsIsNoReason() throws IOException {
    assertThat(onTwoThreads(BASE.with("spins", 4), FASTER.with("parks", 0.1)))
        .contains("although parks rose")
        .doesNotContain("because");
  }

  @Test
  void aRareWaitIsNoReasonHoweverFarItFell() throws IOException {
    assertThat(onTwoThreads(BASE.with("spins", 0.01), FASTER))
        .contains("next to no waiting to remove", "cache-line traffic is not counted")
        .doesNotContain("because", "spins");
  }

  @Test
  void aFallWithinTheNoiseIsNoReason() throws IOException {
    assertThat(
            onTwoThreads(
                BASE.with("parks", 0.1).with("scatter", 2),
                FASTER.with("parks", 0.06).with("scatter", 2)))
        .contains("wins on 2 threads, which no wait counter explains");
  }

  @Test
  void fivePairsCannotTellACounterFromNoise() throws IOException {
    tour.forks(5);
    assertThat(onTwoThreads(BASE.with("spins", 18), scoring(20)))
        .endsWith("wins on 2 threads, with too few forks to say why.");
  }

  @Test
  void aCrowdsParksAreWeighedAgainstTheCpusTime() throws IOException {
    tour.rows(16, BASE.with("parks", 0.05), FASTER.with("parks", 0.01));
    assertThat(sentence()).contains("wins in a crowd because parks fell from 0.05 to 0.01");
  }

  @Test
  void aCrowdsSleepsAreWeighedAgainstTheThreadsTime() throws IOException {
    tour.rows(16, BASE.with("sleeps", 0.0001), FASTER);
    assertThat(sentence()).contains("no wait counter explains");
  }

  @Test
  void columnsThatDisagreeEachGetAReason() throws IOException {
    tour.rows(16, BASE.with("parks", 0.1), FASTER.with("parks", 0.02).with("groupSize", 5.24));
    assertThat(onTwoThreads(BASE, SLOWER.with("casRetries", 4).with("groupSize", 1.01)))
        .contains(
            "wins in a crowd (its groups averaged 5.2 backends) because parks fell",
            ", but loses on 2 threads (its groups held the leader alone) because lost");
  }

  @Test
  void groupsOfOneAreNamedInAColumnThatGetsNoReason() throws IOException {
    tour.rows(16, BASE, FASTER.with("groupSize", 4));
    assertThat(onTwoThreads(BASE, BASE.with("groupSize", 1)))
        .endsWith("; it ties on 2 threads (its groups held the leader alone).");
  }

  @Test
  void groupsThatBothSidesFormAreNotThePatchs() throws IOException {
    assertThat(onTwoThreads(BASE.with("groupSize", 1), BASE.with("groupSize", 1)))
        .endsWith("ties on 2 threads, with next to no waiting to remove.");
  }

  @Test
  void aTieMayTradeOneWaitForAnother() throws IOException {
    assertThat(onTwoThreads(BASE.with("spins", 2), BASE.with("casRetries", 2)))
        .endsWith(
            "ties on 2 threads, where spins fell from 2 to 0 per operation but lost"
                + " compare-and-swaps rose from 0 to 2.");
  }

  @Test
  void aTieMayLeaveTheWaitingAsItWas() throws IOException {
    assertThat(onTwoThreads(BASE.with("parks", 0.1), BASE.with("parks", 0.1)))
        .endsWith("ties on 2 threads, where it made no clear difference to the waiting.");
  }

  @Test
  void anUndecidedRowGetsFiguresButNoReason() throws IOException {
    tour.rows(1, BASE, BASE);
    assertThat(onTwoThreads(BASE.with("spins", 4), FASTER.noisy()))
        .endsWith(
            "is undecided on 2 threads, where spins fell from 4 to 0 per operation; it ties on 1"
                + " thread.");
  }

  @Test
  void columnsWithNothingToShowAreOnlyListed() throws IOException {
    Side parking = BASE.with("parks", 0.1);
    tour.rows(1, BASE, BASE.noisy());
    assertThat(onTwoThreads(parking, parking.noisy()))
        .isEqualTo("The patch drops a lock, and is undecided on 1 thread and on 2 threads.");
  }

  @Test
  void aLossOnOneThreadDoesNotHideTheContendedColumn() throws IOException {
    tour.rows(1, BASE, SLOWER);
    assertThat(onTwoThreads(BASE.with("spins", 4), BASE))
        .contains("its uncontended path is dearer, but ties on 2 threads although spins fell");
  }

  @Test
  void aRivalThatCountsNoWaitsIsNotSaidToHaveNone() throws IOException {
    ResultSet run = tour.rows(2, BASE.with("spins", 4), FASTER).write(folder);
    Result rival = run.rows().get(1);
    Result uncounted =
        new Result(
            rival.benchmark(),
            false,
            rival.mode(),
            2,
            rival.params(),
            rival.primary(),
            Map.of(),
            Map.of(),
            rival.jvm(),
            false,
            false);
    assertThat(sentence(run.withRows(List.of(run.rows().get(0), uncounted)), ""))
        .isEqualTo("Against old, new wins on 2 threads, with no count of waits to say why.");
  }
}
