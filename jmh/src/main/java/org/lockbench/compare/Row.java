package org.lockbench.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.statistics.descriptive.GeometricMean;
import org.lockbench.compare.internal.ModelRecord;
import org.lockbench.compare.internal.ShownRange;
import org.lockbench.results.Metric;
import org.lockbench.results.Result;

/** One pair of results, judged. */
public final class Row {
  private static final int COUNTERS_SHOWN = 2;

  /** The percentiles that the notes show, and their names among the secondaries. */
  private static final List<Map.Entry<String, String>> LATENCIES =
      List.of(Map.entry("p50", "p0.50"), Map.entry("p99", "p0.99"), Map.entry("p99.9", "p0.999"));

  private static final double FAR_FROM_MEDIANS = Math.log(1.1);

  private final Pair pair;
  private final Estimate estimate;
  private final Verdict verdict;
  private final int forksToSettle;
  private final List<CounterChange> counters;
  private final List<Row> secondaries;

  Row(Pair pair, Finding finding, List<CounterChange> counters, List<Row> secondaries) {
    this.pair = pair;
    estimate = finding.estimate();
    verdict = finding.verdict();
    forksToSettle = finding.forksToSettle();
    this.counters = counters;
    this.secondaries = secondaries;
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

  /** The candidate's thread count, or {@link Result#UNKNOWN_THREADS} if neither side has it. */
  public int threads() {
    return candidate().threads() == Result.UNKNOWN_THREADS
        ? baseline().threads()
        : candidate().threads();
  }

  /** The secondary metric that this row compares; empty if it compares the benchmark's score. */
  public String metric() {
    return pair.quantity().name();
  }

  /** A row for each member of a group, and for each auxiliary counter that is a rate. */
  public List<Row> secondaries() {
    return secondaries;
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
    return score(stated(baseline()), pair.shared()::ofBaseline);
  }

  public double candidateScore() {
    return score(stated(candidate()), pair.shared()::ofCandidate);
  }

  /** {@link #baselineScore} as people are shown it, which may be a magnitude. */
  public String baselineText() {
    return Numbers.scoreOrMagnitude(baselineScore(), stated(baseline()).magnitude());
  }

  public String candidateText() {
    return Numbers.scoreOrMagnitude(candidateScore(), stated(candidate()).magnitude());
  }

  /** The figure as the file has it, in the baseline's unit. */
  private Metric stated(Result side) {
    return Objects.requireNonNull(pair.quantity().of(side)).in(unit()).orElseThrow();
  }

  private double score(Metric metric, Function<Metric, double[]> inSharedSets) {
    if (isPaired() && !pair.quantity().isCount(metric)) {
      return GeometricMean.of(inSharedSets.apply(metric)).getAsDouble();
    }
    return Double.isNaN(estimate.p()) && !predicted() ? metric.score() : metric.median();
  }

  private boolean isPaired() {
    return estimate.basis() == Estimate.Basis.PAIRED;
  }

  public Estimate estimate() {
    return estimate;
  }

  /** The speed-up in each set of JVMs that measured both sides; empty unless they are paired. */
  public List<Double> pairs() {
    return isPaired() ? Arrays.stream(pair.gains()).map(Math::exp).boxed().toList() : List.of();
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
    return (predicted() && !pair.mixed() ? "predicted " : "")
        + verdict.label()
        + (unreliable() ? ", unreliable" : "");
  }

  /** Whether the model that predicted a side has been badly wrong on real figures like it. */
  public boolean unreliable() {
    return ModelRecord.of(Stream.of(baseline(), candidate())).unreliable();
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
    if (unreliable()) {
      notes.add("go by the line transfers, not the speed-up");
    }
    Collapse collapse = new Collapse(pair);
    notes.addAll(collapse.notes(estimate.excludesNoChange()));
    if (mediansMislead()) {
      notes.add("some forks lie far from these medians, and the speed-up counts them all");
    }
    if (verdict == Verdict.UNDECIDED && !collapse.hasStalls()) {
      notes.add(doubt());
      String samples = pair.paired() ? " pairs" : " forks";
      forksToSettle()
          .ifPresent(count -> notes.add("about " + count + samples + " would settle it"));
    }
    for (CounterChange counter : counters.subList(0, Math.min(COUNTERS_SHOWN, counters.size()))) {
      notes.add(counter.describe());
    }
    if (pair.quantity().isScore()) {
      for (Map.Entry<String, String> names : LATENCIES) {
        Optional<String> before = latency(baseline(), names);
        Optional<String> after = latency(candidate(), names);
        if (before.isPresent() && after.isPresent()) {
          notes.add(names.getKey() + " " + before.get() + " -> " + after.get() + " " + unit());
        }
      }
    }
    return notes;
  }

  private boolean mediansMislead() {
    double medians = pair.above().median() / pair.below().median();
    return estimate.basis() == Estimate.Basis.WELCH
        && Math.abs(Math.log(medians / estimate.speedup())) > FAR_FROM_MEDIANS;
  }

  /** A percentile that is only a magnitude is kept among the secondaries. */
  private Optional<String> latency(Result side, Map.Entry<String, String> names) {
    return Optional.ofNullable(side.latencies().get(names.getKey()))
        .map(value -> new Metric(value, Double.NaN, side.primary().unit(), List.of()))
        .or(
            () ->
                Optional.ofNullable(side.secondaries().get(names.getValue()))
                    .filter(metric -> metric.magnitude() > 0))
        .flatMap(metric -> metric.in(unit()))
        .map(metric -> Numbers.scoreOrMagnitude(metric.score(), metric.magnitude()));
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
