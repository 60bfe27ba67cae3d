package org.lockbench.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lockbench.results.PairedRows.drifting;
import static org.lockbench.results.PairedRows.results;
import static org.lockbench.results.PairedRows.variant;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lockbench.results.PairedRows;
import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;

class PairedVerdictsTest {
  private static final double[] LEVEL = {100, 100, 100, 100, 100, 100};

  /** About 6% faster than {@link #LEVEL}, with a p of 0.006. */
  private static final double[] MARGINAL = {102, 103.5, 105, 106.8, 108.5, 110.5};

  private static Comparison compare(PairedRows... rows) {
    return Comparer.DEFAULT.byParameter(results(rows), Result.VARIANT, null);
  }

  private static Row row(PairedRows... rows) {
    return compare(rows).rows().get(0);
  }

  @Test
  void driftCancelsBetweenPairsButNotBetweenRuns() {
    Comparison paired = compare(variant("a", drifting(10, 8)), variant("b", drifting(11, 8)));
    assertThat(paired.rows().get(0).verdict()).isEqualTo(Verdict.BETTER);
    assertThat(paired.rows().get(0).estimate().basis()).isEqualTo(Estimate.Basis.PAIRED);
    assertThat(paired.warnings()).isEmpty();

    Row apart = row(variant("a", drifting(10, 8)), variant("b", drifting(11, 8)).sets("other", 0));
    assertThat(apart.verdict()).isEqualTo(Verdict.UNDECIDED);
    assertThat(apart.estimate().basis()).isEqualTo(Estimate.Basis.MANN_WHITNEY);
    assertThat(apart.pairs()).isEmpty();
  }

  @Test
  void onlySharedSetsCountAndTheyAreFoundById() {
    Row row = row(variant("a", 900, 900, 1, 4), variant("b", 2, 8, 900).sets("s", 2));
    assertThat(row.pairs()).hasSize(2).allSatisfy(x -> assertThat(x).isCloseTo(2, within(1e-9)));
    assertThat(row.baselineScore()).isCloseTo(2, within(1e-9));
    assertThat(row.candidateScore()).isCloseTo(4, within(1e-9));
  }

  @Test
  void aShorterTimeIsBetter() {
    Row row =
        row(
            variant("a", drifting(12, 6)).sampled(1, 2, 3),
            variant("b", drifting(10, 6)).sampled(1, 2, 3));
    assertThat(row.estimate().speedup()).isCloseTo(1.2, within(0.01));
    assertThat(row.verdict()).isEqualTo(Verdict.BETTER);
  }

  @Test
  void theStricterOfTwoRowsSetsTheLevel() {
    assertThat(row(variant("a", LEVEL), variant("b", MARGINAL)).verdict())
        .isEqualTo(Verdict.BETTER);
    for (Row row :
        List.of(
            row(variant("a", LEVEL).table(18, false), variant("b", MARGINAL)),
            row(variant("a", LEVEL), variant("b", MARGINAL).table(18, false)),
            row(variant("a", LEVEL).table(2, true), variant("b", MARGINAL)),
            row(variant("a", LEVEL), variant("b", MARGINAL).table(2, true)))) {
      assertThat(row.verdict()).isEqualTo(Verdict.UNDECIDED);
      assertThat(row.notes())
          .contains("about " + row.forksToSettle().orElseThrow() + " pairs would settle it");
    }
  }

  @Test
  void moreComparisonsThanTheRunPlannedAreAllowedFor() {
    List<PairedRows> rows = new ArrayList<>(List.of(variant("a", LEVEL)));
    for (int i = 0; i < 18; i++) {
      rows.add(variant("b" + i, MARGINAL));
    }
    assertThat(compare(rows.toArray(PairedRows[]::new)).tally()).isEqualTo("18 undecided");
  }

  @Test
  void pairedRowsTakeNoPartInHolmsProcedure() {
    // Four forks a side that do not overlap have a p of 0.029, which passes only alone.
    Comparison comparison =
        compare(
            variant("a", 10, 11, 12, 13).unpaired(),
            variant("b", 20, 21, 22, 23).unpaired(),
            variant("a", LEVEL).threads(2),
            variant("b", 90, 110, 95, 105, 99, 101).threads(2));
    assertThat(comparison.rows().get(0).estimate().basis()).isEqualTo(Estimate.Basis.MANN_WHITNEY);
    assertThat(comparison.rows().get(0).verdict()).isEqualTo(Verdict.BETTER);
  }

  @Test
  void onePairOrAStalledForkGivesNoVerdict() {
    Row lone = row(variant("a", 1), variant("b", 9));
    assertThat(lone.verdict()).isEqualTo(Verdict.UNDECIDED);
    assertThat(lone.notes()).containsExactly("one pair is too few to judge");
    Row stalled = row(variant("a", LEVEL), variant("b", 200, 201, 202, 203, 204, 0));
    assertThat(stalled.verdict()).isEqualTo(Verdict.UNDECIDED);
    assertThat(stalled.estimate().basis()).isEqualTo(Estimate.Basis.NONE);
  }

  @Test
  void aRunIsTheSameAsItself() {
    ResultSet run = results(variant("a", drifting(10, 6)));
    assertThat(Comparer.DEFAULT.compare(run, List.of(run)).tally()).isEqualTo("1 same");
  }

  @Test
  void warningsLookAtTheRatios() {
    assertThat(compare(variant("a", LEVEL), variant("b", 100, 120, 101, 121, 99, 119)).warnings())
        .singleElement()
        .asString()
        .contains("two-humped ratios", "0.99x to 1.21x");
    assertThat(compare(variant("a", LEVEL), variant("b", 70, 85, 100, 115, 130, 145)).warnings())
        .singleElement()
        .asString()
        .contains("wide spread of the ratios");
  }

  @Test
  void onlyHeapSizesMayDifferWithinASet() {
    assertThat(
            compare(
                    variant("a", LEVEL).flags("-Xms1g", "-Xmx1g"),
                    variant("b", MARGINAL).flags("-Xms2g", "-Xmx2g", "-Xint"))
                .warnings())
        .containsExactly("different JVM flags: only b has -Xint");
  }

  @Test
  void countersAreComparedSetBySet() {
    double[] spins = drifting(10, 8);
    double[] retries = {1, 2, 1, 2, 1, 2, 1, 2};
    Row row =
        row(
            variant("a", drifting(10, 8))
                .secondary("events.spins", "#/op", spins)
                .secondary("events.casRetries", "#/op", retries),
            variant("b", drifting(11, 6))
                .secondary(
                    "events.spins",
                    "#/op",
                    Arrays.stream(spins).limit(6).map(x -> x * 1.2).toArray())
                .secondary("events.casRetries", "#/op", 3, 1, 3, 1, 3, 3));
    assertThat(row.counters()).extracting(CounterChange::name).containsExactly("spins");
    CounterChange change = row.counters().get(0);
    assertThat(change.candidate() / change.baseline()).isCloseTo(1.2, within(1e-9));
  }

  @Test
  void throughputAndLatencyAreNeverAveragedTogether() {
    List<PairedRows> rows = new ArrayList<>();
    for (int threads = 1; threads <= 2; threads++) {
      rows.add(variant("a", 1, 1).threads(threads));
      rows.add(variant("b", 2, 2).threads(threads));
      rows.add(variant("a", 1, 1).threads(threads).sampled(1, 2, 3));
      rows.add(variant("b", 4, 4).threads(threads).sampled(1, 2, 3));
    }
    Comparison comparison = compare(rows.toArray(PairedRows[]::new));
    assertThat(comparison.tables())
        .extracting(Table::summary)
        .containsExactly("Overall (geometric mean): 2.00x", "Overall (geometric mean): 0.25x");
    assertThat(comparison.summary()).doesNotContain("Geometric mean");
    assertThat(OutputFormat.JSON.render(comparison))
        .containsPattern("(?s)geometricMeans.*\"mode\" : \"thrpt\".*\"mode\" : \"sample\"");
  }
}
