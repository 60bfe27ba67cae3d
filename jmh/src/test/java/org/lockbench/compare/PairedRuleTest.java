package org.lockbench.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Simulates runs that look after every set and stop each row once it is decided. */
class PairedRuleTest {
  /** Give a larger number to print the tables of docs/comparing.md. */
  private static final int SCALE = Integer.getInteger("lockbench.simulationScale", 1);

  private static final double[] IDENTICAL = {1};
  private static final double[] MIXED = {1.06, 1, 1.15};
  private static final int SHORT_RUN = 20;
  private static final int LONG_RUN = 200;

  enum Noise {
    TWO_PERCENT,
    FOUR_PERCENT,
    HEAVY_TAILS,
    SEVEN_PERCENT,
    FAST_OR_SLOW;

    double draw(SplittableRandom random) {
      double normal = random.nextGaussian();
      return switch (this) {
        case TWO_PERCENT -> 0.02 * normal;
        case FOUR_PERCENT -> 0.04 * normal;
        // Student's t with three degrees of freedom, scaled to a deviation of 4%.
        case HEAVY_TAILS ->
            0.04
                * normal
                / Math.sqrt(2 * random.nextExponential() + Math.pow(random.nextGaussian(), 2));
        case SEVEN_PERCENT -> 0.07 * normal;
        case FAST_OR_SLOW ->
            0.02 * normal + Math.log(1.15) * (random.nextInt(2) + random.nextInt(2) - 1);
      };
    }
  }

  private record Ending(Verdict verdict, int pairs) {
    boolean isFalse(double truth) {
      return verdict == Verdict.WORSE
          || (verdict == Verdict.BETTER && truth == 1)
          || (verdict == Verdict.SAME && truth > 1.05);
    }
  }

  private final SplittableRandom random = new SplittableRandom(12);

  private Ending measure(PairedRule rule, Noise noise, double truth, int mostPairs) {
    double[] gains = new double[mostPairs];
    for (int pairs = 1; pairs <= mostPairs; pairs++) {
      gains[pairs - 1] = Math.log(truth) + noise.draw(random);
      if (pairs >= PairedRule.FEWEST_TRUSTED) {
        Verdict verdict = rule.verdict(rule.estimate(Arrays.copyOf(gains, pairs)), pairs);
        if (verdict != Verdict.UNDECIDED) {
          return new Ending(verdict, pairs);
        }
      }
    }
    return new Ending(Verdict.UNDECIDED, mostPairs);
  }

  /** For each table, after how many pairs its first false verdict fell, if any did. */
  private int[] firstErrors(PairedRule rule, Noise noise, double[] truths, int rows, int tables) {
    int[] firstErrors = new int[tables];
    Arrays.fill(firstErrors, Integer.MAX_VALUE);
    for (int row = 0; row < tables * rows; row++) {
      double truth = truths[row % truths.length];
      Ending ending = measure(rule, noise, truth, LONG_RUN);
      if (ending.isFalse(truth)) {
        firstErrors[row / rows] = Math.min(firstErrors[row / rows], ending.pairs());
      }
    }
    return firstErrors;
  }

  private static double share(int[] pairs, int most) {
    return Arrays.stream(pairs).filter(count -> count <= most).count() / (double) pairs.length;
  }

  @ParameterizedTest
  @EnumSource
  void atMostOneTableInTwentyHasAFalseVerdict(Noise noise) {
    for (int rows : new int[] {1, 2, 18, 60}) {
      int tables = SCALE * Math.max(60, 1800 / rows);
      for (double[] truths : new double[][] {IDENTICAL, MIXED}) {
        int[] errors = firstErrors(new PairedRule(rows, true, 0.05), noise, truths, rows, tables);
        String table = noise + ", " + rows + " rows of " + Arrays.toString(truths);
        print(table + ", false", share(errors, SHORT_RUN), share(errors, LONG_RUN));
        double samplingError = Math.sqrt(0.05 * 0.95 / tables);
        assertThat(share(errors, LONG_RUN)).as(table).isLessThan(0.05 + 2.5 * samplingError);
      }
    }
  }

  @Test
  void theSimulationCatchesARuleThatIgnoresItsLooks() {
    PairedRule oneLook = new PairedRule(1, false, 0.05);
    assertThat(share(firstErrors(oneLook, Noise.SEVEN_PERCENT, IDENTICAL, 1, 500), SHORT_RUN))
        .isGreaterThan(0.12);
  }

  @ParameterizedTest
  @CsvSource({
    "TWO_PERCENT, 1, 8", "TWO_PERCENT, 1.06, 9", "TWO_PERCENT, 1.15, 6",
    "FOUR_PERCENT, 1, 13", "FOUR_PERCENT, 1.06, 15", "FOUR_PERCENT, 1.15, 8",
    "HEAVY_TAILS, 1, 11", "HEAVY_TAILS, 1.06, 13", "HEAVY_TAILS, 1.15, 8",
    "SEVEN_PERCENT, 1, 36", "SEVEN_PERCENT, 1.06, 36", "SEVEN_PERCENT, 1.15, 11",
    "FAST_OR_SLOW, 1, 100", "FAST_OR_SLOW, 1.06, 90", "FAST_OR_SLOW, 1.15, 16"
  })
  void halfTheRowsOfATourAreDecidedWithin(Noise noise, double truth, int pairs) {
    PairedRule rule = new PairedRule(18, true, 0.05);
    int[] needed = new int[200 * SCALE];
    Arrays.setAll(needed, row -> measure(rule, noise, truth, LONG_RUN).pairs());
    Arrays.sort(needed);
    int median = needed[needed.length / 2];
    print(noise + ", " + truth + ", median " + median + ", decided", share(needed, SHORT_RUN));
    assertThat(median).isLessThanOrEqualTo(pairs);
  }

  @Test
  void oneLookIsTheTextbookInterval() {
    // Mean 0.035, standard error 0.0076376, and 2.5706 for five degrees of freedom.
    Estimate estimate =
        new PairedRule(18, false, 0.05).estimate(new double[] {0.01, 0.02, 0.03, 0.04, 0.05, 0.06});
    assertThat(Math.log(estimate.low())).isCloseTo(0.015367, within(1e-5));
    assertThat(Math.log(estimate.high())).isCloseTo(0.054633, within(1e-5));
    assertThat(estimate.p()).isCloseTo(0.005934, within(1e-5));
  }

  @ParameterizedTest
  @CsvSource({
    "1, 10, UNDECIDED",
    "2, 1, UNDECIDED",
    "5, 1, UNDECIDED",
    "5, 1.1, UNDECIDED",
    "3, 2, BETTER",
    "3, 0.5, WORSE",
    "6, 1, UNDECIDED",
    "6, 1.06, UNDECIDED",
    "6, 2, BETTER"
  })
  void pairsThatAgreeExactlyDecideOnlyGrossDifferences(int pairs, double ratio, Verdict verdict) {
    double[] gains = DoubleStream.generate(() -> Math.log(ratio)).limit(pairs).toArray();
    for (boolean sequential : new boolean[] {false, true}) {
      PairedRule rule = new PairedRule(2, sequential, 0.05);
      Estimate estimate = rule.estimate(gains);
      assertThat(rule.verdict(estimate, pairs)).isEqualTo(verdict);
      assertThat(Double.isNaN(estimate.low())).isEqualTo(pairs == 1);
    }
  }

  @Test
  void fivePairsThatNearlyAgreeAreNotTrustedButSixAre() {
    double[] gains = {0.100, 0.101, 0.099, 0.102, 0.098, 0.100};
    PairedRule rule = new PairedRule(1, false, 0.05);
    assertThat(rule.verdict(rule.estimate(Arrays.copyOf(gains, 5)), 5))
        .isEqualTo(Verdict.UNDECIDED);
    assertThat(rule.verdict(rule.estimate(gains), 6)).isEqualTo(Verdict.BETTER);
  }

  @Test
  void theSuggestedPairsSettleMostRows() {
    PairedRule rule = new PairedRule(18, true, 0.05);
    double[] gains = {0.07, -0.07, 0.07, -0.07, 0.07, -0.07, 0};
    int suggested = rule.pairsToSettle(gains);
    int[] needed = new int[200];
    Arrays.setAll(needed, row -> measure(rule, Noise.SEVEN_PERCENT, 1, LONG_RUN).pairs());
    assertThat(share(needed, suggested)).isGreaterThan(0.7);
    assertThat(share(needed, suggested / 3)).isLessThan(0.7);
  }

  private static void print(String label, double... shares) {
    if (SCALE > 1) {
      System.out.println(
          label
              + ": "
              + Arrays.stream(shares)
                  .mapToObj(share -> String.format(Locale.ROOT, "%.1f%%", 100 * share))
                  .toList());
    }
  }
}
