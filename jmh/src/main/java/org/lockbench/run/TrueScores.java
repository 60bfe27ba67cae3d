package org.lockbench.run;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;
import org.lockbench.workload.Scenario;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;

/** Puts the true figure beside JMH's where threads outnumbered CPUs. */
final class TrueScores {
  private static final MathContext DIGITS = new MathContext(4);

  private TrueScores() {}

  /** The fork gives {@code commonWindow} only where it is needed. */
  static Optional<String> warning(Scenario scenario, RunResult row) {
    Result<?> common = row.getSecondaryResults().get("commonWindow");
    if (common == null) {
      return Optional.empty();
    }
    return Optional.of(
        ("warning: %s (%s) has more threads than CPUs, so JMH's score of %s may be far out; over one"
                + " window common to all threads it is %s (commonWindow)")
            .formatted(
                scenario, parameters(scenario), figure(row.getPrimaryResult()), figure(common)));
  }

  private static String parameters(Scenario scenario) {
    return scenario.values().entrySet().stream()
        .filter(value -> !value.getKey().equals("variant"))
        .map(value -> value.getKey() + "=" + value.getValue())
        .collect(joining(" "));
  }

  private static String figure(Result<?> result) {
    double score = result.getScore();
    String number =
        Double.isFinite(score)
            ? BigDecimal.valueOf(score).round(DIGITS).toPlainString()
            : Double.toString(score);
    return number + " " + result.getScoreUnit();
  }
}
