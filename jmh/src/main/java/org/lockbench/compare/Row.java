package org.lockbench.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import org.apache.commons.statistics.descriptive.GeometricMean;
import org.lockbench.compare.internal.ShownRange;
import org.lockbench.results.Metric;
import org.lockbench.results.Result;

/** One pair of results, judged. */
public final class Row {
  private static final int COUNTERS_SHOWN = 2;

  private final Pair pair;
  private final Estimate estimate;
  private final Verdict verdict;
  private final int forksToSettle;
  private final List<CounterChange> counters;

  Row(
      Pair pair,
      Estimate estimate,
      Verdict verdict,
      int forksToSettle,
      List<CounterChange> counters) {
    this.pair = pair;
    this.estimate = estimate;
    this.verdict = verdict;
    this.forksToSettle = forksToSettle;
    this.counters = counters;
  }

  public Result baseline() {
    return pair.baseline().result();
  }

  public Result candidate() {
    return pair.candidate().result();
  }

  /** The parameter value, or else the file or folder, that the baseline stands for. */
  public String baselineName() {
    return pair.baseline().name();
  }

  public String candidateName() {
    return pair.candidate().name();
  }

  /** The benchmark's name, in full if either side has it. */
  public String benchmark() {
    return pair.named().benchmark();
  }

  /** The thread count, or {@link Result#UNKNOWN_THREADS} if neither side has it. */
  public int threads() {
    return Math.max(baseline().threads(), candidate().threads());
  }

  /** The unit of both scores, which is the baseline's. */
  public String unit() {
    return pair.before().unit();
  }

  /**
   * The geometric mean of the paired forks, or else the median of all forks, or JMH's score where
   * the verdict does not rest on forks.
   */
  public double baselineScore() {
    return pair.paired()
        ? GeometricMean.of(pair.shared().ofBaseline(pair.before())).getAsDouble()
        : score(pair.before());
  }

  public double candidateScore() {
    return pair.paired()
        ? GeometricMean.of(pair.shared().ofCandidate(pair.after())).getAsDouble()
        : score(pair.after());
  }

  private double score(Metric metric) {
    return Double.isNaN(estimate.p()) && !predicted() ? metric.score() : metric.median();
  }

  public Estimate estimate() {
    return estimate;
  }

  /** The speed-up in each set of JVMs that measured both sides; empty unless they are paired. */
  public List<Double> pairs() {
    return pair.paired() ? Arrays.stream(pair.gains()).map(Math::exp).boxed().toList() : List.of();
  }

  public Verdict verdict() {
    return verdict;
  }

  /** Whether either side is a prediction. Such a row has no p. */
  public boolean predicted() {
    return pair.predicted();
  }

  /** The verdict as people are shown it, such as {@code better} or {@code predicted better}. */
  public String verdictText() {
    return (predicted() && !pair.mixed() ? "predicted " : "") + verdict.label();
  }

  /** For an undecided row with forks: about how many a side, or how many pairs, would settle it. */
  public OptionalInt forksToSettle() {
    return forksToSettle > 0 ? OptionalInt.of(forksToSettle) : OptionalInt.empty();
  }

  /** The counts per operation that moved, the largest move first. */
  public List<CounterChange> counters() {
    return counters;
  }

  public boolean oversubscribed() {
    return baseline().oversubscribed() || candidate().oversubscribed();
  }

  /** What a reader should know beside the verdict, in plain words. */
  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    if (oversubscribed()) {
      notes.add("more threads than CPUs");
    }
    if (verdict == Verdict.UNDECIDED) {
      notes.add(doubt());
      String samples = pair.paired() ? " pairs" : " forks";
      forksToSettle()
          .ifPresent(count -> notes.add("about " + count + samples + " would settle it"));
    }
    for (CounterChange counter : counters.subList(0, Math.min(COUNTERS_SHOWN, counters.size()))) {
      String unit = counter.unit().equals("#/op") ? "per op" : counter.unit();
      notes.add(counter.name() + " " + move(counter.baseline(), counter.candidate(), unit));
    }
    baseline()
        .latencies()
        .forEach(
            (name, before) -> {
              Double after = candidate().latencies().get(name);
              if (after != null) {
                notes.add(name + " " + move(before, inBaselineUnit(after), unit()));
              }
            });
    return notes;
  }

  private double inBaselineUnit(double value) {
    Metric metric = new Metric(value, Double.NaN, candidate().primary().unit(), List.of());
    return metric.in(unit()).orElseThrow().score();
  }

  private static String move(double before, double after, String unit) {
    return Numbers.score(before) + " -> " + Numbers.score(after) + " " + unit;
  }

  private String doubt() {
    if (pair.mixed()) {
      return pair.provenance() + ", which gets no verdict";
    }
    if (estimate.basis() == Estimate.Basis.NONE) {
      return Double.isNaN(estimate.speedup())
          ? "a score is missing, not above zero, or only a magnitude"
          : predicted() ? "the file has no seeds to judge by" : "too few measurements to judge";
    }
    if (pair.paired() && pair.shared().size() == 1) {
      return "one pair is too few to judge";
    }
    ShownRange shown = ShownRange.of(estimate);
    String range = Numbers.change(shown.low()) + " to " + Numbers.change(shown.high());
    if (predicted()) {
      return "the seeds give " + range;
    }
    return estimate.excludesNoChange()
        ? "looks " + range + ", but among this many rows that can be chance"
        : "could be " + range;
  }

  Pair pair() {
    return pair;
  }
}
