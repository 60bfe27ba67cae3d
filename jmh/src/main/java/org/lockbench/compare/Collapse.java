package org.lockbench.compare;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.descriptive.Mean;
import org.apache.commons.statistics.distribution.HypergeometricDistribution;
import org.lockbench.results.Metric;

/**
 * What a test on logarithms cannot judge: forks that did no work, and gaps so wide that the scatter
 * of a few forks must not excuse them.
 */
final class Collapse {
  /** No noise puts every fork of one side this many times beyond every fork of the other. */
  static final int GROSS = 5;

  /** JMH rounds a tiny score to the nearest power of ten. */
  private static final double MAGNITUDE_ERROR = Math.sqrt(10);

  private final Pair pair;
  private final double[] before;
  private final double[] after;

  Collapse(Pair pair) {
    this.pair = pair;
    before = speeds(pair.before());
    after = speeds(pair.after());
  }

  /** Those of the forks, or else of the score, or else both ends of its magnitude. */
  private double[] speeds(Metric metric) {
    if (pair.mixed() || pair.hasBrokenFork()) {
      return new double[0];
    }
    DoubleStream scores =
        !metric.forks().isEmpty()
            ? metric.forks().stream().mapToDouble(Double::doubleValue)
            : DoubleStream.of(
                metric.score(),
                metric.magnitude() / MAGNITUDE_ERROR,
                metric.magnitude() * MAGNITUDE_ERROR);
    return scores.map(pair::speed).filter(speed -> speed >= 0 && Double.isFinite(speed)).toArray();
  }

  boolean hasStalls() {
    return stalls(before) + stalls(after) > 0;
  }

  private static int stalls(double[] speeds) {
    return (int) Arrays.stream(speeds).filter(speed -> speed == 0).count();
  }

  /** The ratio of all the work done, which unlike a median or a logarithm counts a stall. */
  double speedup() {
    return Mean.of(after).getAsDouble() / Mean.of(before).getAsDouble();
  }

  /**
   * The last word on a row.
   *
   * @param tested the verdict on the forks that did not stall
   * @param level the largest chance at which more stalls on one side count as a difference
   */
  Verdict verdict(Verdict tested, double level, double tolerance) {
    if (isGross()) {
      return speedup() < 1 ? Verdict.WORSE : Verdict.BETTER;
    }
    if (!hasStalls()) {
      return tested;
    }
    if (speedup() < 1 - tolerance && (tested == Verdict.WORSE || chance(after, before) <= level)) {
      return Verdict.WORSE;
    }
    boolean better = tested == Verdict.BETTER || chance(before, after) <= level;
    return better && speedup() > 1 + tolerance && stalls(after) == 0
        ? Verdict.BETTER
        : Verdict.UNDECIDED;
  }

  /** One fork may be a mishap, so a lone score must have sunk to nothing or to a magnitude. */
  private boolean isGross() {
    boolean enough = hasStalls() || (before.length > 1 && after.length > 1) || hasMagnitude();
    return enough && (isFarBelow(after, before) || isFarBelow(before, after));
  }

  private boolean hasMagnitude() {
    return pair.before().magnitude() > 0 || pair.after().magnitude() > 0;
  }

  private static boolean isFarBelow(double[] slow, double[] fast) {
    return GROSS * Arrays.stream(slow).max().orElse(Double.NaN)
        < Arrays.stream(fast).min().orElse(Double.NaN);
  }

  /** Fisher's exact test: the chance that equal code puts so many of the stalls on this side. */
  private static double chance(double[] side, double[] other) {
    return HypergeometricDistribution.of(
            side.length + other.length, stalls(side) + stalls(other), side.length)
        .survivalProbability(stalls(side) - 1);
  }

  /** Says which side stalled, or else why a verdict stands although the range does not show it. */
  List<String> notes(boolean rangeShowsIt) {
    if (hasStalls()) {
      return Stream.of(
              stallNote("baseline", before, pair.before()),
              stallNote("candidate", after, pair.after()))
          .filter(note -> !note.isEmpty())
          .toList();
    }
    return !rangeShowsIt && isGross()
        ? List.of("all scores of the two sides are more than " + GROSS + " times apart")
        : List.of();
  }

  private static String stallNote(String side, double[] speeds, Metric metric) {
    if (stalls(speeds) == 0) {
      return "";
    }
    return metric.forks().size() < 2
        ? "the " + side + " did no work"
        : "the %s did no work in %s of %s forks".formatted(side, stalls(speeds), speeds.length);
  }
}
