package org.lockbench.reproduce;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.lockbench.compare.Row;
import org.lockbench.compare.Verdict;
import org.lockbench.reproduce.Claim.Expected;

/** What a run says of a claim. */
enum Finding {
  AGREES,
  DISAGREES,
  UNDECIDED,
  NEEDS_MORE_CPUS,
  NOT_MODELLED;

  String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ').replace("cpus", "CPUs");
  }

  /**
   * A small machine can show an effect, but not its absence: it agrees only with a claim of a
   * difference, and refutes nothing.
   */
  static Finding of(Claim claim, Measurements measured) {
    // A prediction skips the start of a run, where the spread between runs arises.
    if (claim.expected() == Expected.NOT_MODELLED
        || (claim.expected() == Expected.STEADIER && measured.predicted())) {
      return NOT_MODELLED;
    }
    List<Finding> parts =
        claim.expected() == Expected.STEADIER
            ? List.of(ofSpread(claim, measured))
            : claim.contrasts().stream()
                .map(
                    contrast ->
                        of(claim.expected(), measured.row(contrast).orElseThrow(), measured))
                .toList();
    boolean allAgree = parts.stream().allMatch(AGREES::equals);
    if (allAgree && claim.expected() != Expected.LEVEL) {
      return AGREES;
    }
    if (!claim.contrasts().stream()
        .allMatch(contrast -> measured.scale.reaches(measured.mail, contrast.clients()))) {
      return NEEDS_MORE_CPUS;
    }
    if (parts.contains(DISAGREES)) {
      return DISAGREES;
    }
    return allAgree ? AGREES : UNDECIDED;
  }

  private static Finding of(Expected expected, Row row, Measurements measured) {
    Verdict verdict = row.verdict();
    if (verdict == Verdict.UNDECIDED) {
      return UNDECIDED;
    }
    if (expected != Expected.LEVEL) {
      Verdict claimed = expected == Expected.FASTER ? Verdict.BETTER : Verdict.WORSE;
      return verdict == claimed ? AGREES : DISAGREES;
    }
    // A certain difference refutes "no change" only if it is certainly beyond the tolerance.
    double tolerance = measured.comparison().tolerance();
    boolean beyond = row.estimate().low() > 1 + tolerance || row.estimate().high() < 1 - tolerance;
    if (verdict == Verdict.SAME) {
      return AGREES;
    }
    return beyond ? DISAGREES : UNDECIDED;
  }

  private static Finding ofSpread(Claim claim, Measurements measured) {
    Function<Point, List<Double>> forks = point -> measured.result(point).primary().forks();
    int order =
        spread(claim, Contrast::candidate, forks).against(spread(claim, Contrast::baseline, forks));
    if (order == 0 || measured.quick()) {
      return UNDECIDED;
    }
    return order < 0 ? AGREES : DISAGREES;
  }

  static Spread spread(
      Claim claim, Function<Contrast, Point> side, Function<Point, List<Double>> runs) {
    return new Spread(claim.contrasts().stream().map(side).map(runs).toList());
  }
}
