package org.lockbench.model.internal;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.lockbench.results.Metric;

/**
 * How the model did on some real figures.
 *
 * @param directions the gains and losses, real or predicted, that are clear enough to have one
 * @param farOff the figures that are off by more than a factor of two
 */
public record Score(
    int figures, double medianError, int directions, int rightDirections, int farOff) {
  static final double CLEAR = 1.2;

  /**
   * A change of less than this is what a comparison calls the same, and points in neither
   * direction.
   */
  private static final double TIE = 1.05;

  private record Ratio(double real, double predicted) {
    boolean isClear() {
      return Math.max(real, predicted) > CLEAR || Math.min(real, predicted) < 1 / CLEAR;
    }

    boolean isRight() {
      return Math.min(real, predicted) > TIE || Math.max(real, predicted) < 1 / TIE;
    }
  }

  /** Of the chosen figures. A counter's are also set against its other algorithms'. */
  public static Score of(List<Attempt> all, Predicate<Attempt> chosen) {
    List<Attempt> own = all.stream().filter(chosen).toList();
    List<Ratio> clear =
        own.stream().flatMap(each -> ratios(each, all, chosen)).filter(Ratio::isClear).toList();
    List<Double> errors =
        own.stream().map(each -> Math.abs(each.predicted() / each.real() - 1)).toList();
    return new Score(
        own.size(),
        new Metric(Double.NaN, Double.NaN, "", errors).median(),
        clear.size(),
        (int) clear.stream().filter(Ratio::isRight).count(),
        (int) own.stream().filter(each -> each.factor() > 2).count());
  }

  private static Stream<Ratio> ratios(Attempt one, List<Attempt> all, Predicate<Attempt> chosen) {
    if (!one.isOfTheCounter()) {
      return Stream.of(new Ratio(one.real(), one.predicted()));
    }
    return all.stream()
        .filter(other -> other.part().equals(one.part()) && other.threads() == one.threads())
        // A pair of two chosen figures counts once.
        .filter(other -> !chosen.test(other) || other.real() < one.real())
        .map(other -> new Ratio(one.real() / other.real(), one.predicted() / other.predicted()));
  }

  public boolean isUnreliable() {
    return rightDirections < directions || farOff > 0;
  }

  String errorText() {
    return String.format(Locale.ROOT, "%.0f%%", 100 * medianError);
  }

  String directionsText() {
    return directions == 0 ? "none is clear" : rightDirections + " of " + directions;
  }
}
