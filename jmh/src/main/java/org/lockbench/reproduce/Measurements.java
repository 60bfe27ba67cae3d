package org.lockbench.reproduce;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.lockbench.compare.Comparer;
import org.lockbench.compare.Comparison;
import org.lockbench.compare.Row;
import org.lockbench.internal.UsageException;
import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;

/**
 * A mail's contrasts in one run, judged together so that they share one chance of a false alarm.
 */
final class Measurements {
  private static final String CONTRAST = "contrast";

  private record Sides(Result baseline, Result candidate) {}

  final Mail mail;
  final Scale scale;
  final ResultSet results;

  /** Several client counts may scale to the same threads. Such a pair is tested once. */
  private final Map<Sides, String> labels = new HashMap<>();

  private final Comparison comparison;

  Measurements(Mail mail, Scale scale, ResultSet results) {
    this.mail = mail;
    this.scale = scale;
    this.results = results;
    List<Result> baselines = new ArrayList<>();
    List<Result> candidates = new ArrayList<>();
    for (Contrast contrast : mail.contrasts()) {
      Sides sides = sides(contrast);
      if (!sides.baseline().equals(sides.candidate())
          && labels.putIfAbsent(sides, contrast.describe()) == null) {
        baselines.add(sides.baseline().withParams(Map.of(CONTRAST, contrast.describe())));
        candidates.add(sides.candidate().withParams(Map.of(CONTRAST, contrast.describe())));
      }
    }
    comparison =
        Comparer.DEFAULT.compare(
            results.withRows(baselines).named("baseline"),
            List.of(results.withRows(candidates).named("candidate")));
  }

  /** Empty where both sides are the same build here. */
  Optional<Row> row(Contrast contrast) {
    String label = labels.get(sides(contrast));
    return comparison.rows().stream()
        .filter(row -> Objects.equals(label, row.baseline().params().get(CONTRAST)))
        .filter(row -> row.threads() == threads(contrast.candidate()))
        .findFirst();
  }

  Result result(Point point) {
    return results.rows().stream()
        .filter(row -> row.threads() == threads(point))
        .filter(row -> row.params().entrySet().containsAll(point.params().entrySet()))
        .findFirst()
        .orElseThrow(
            () ->
                new UsageException(
                    "%s has no row for %s on %s threads"
                        .formatted(results.name(), point.build().name(), threads(point))));
  }

  int threads(Point point) {
    return scale.threads(mail, point.clients());
  }

  boolean predicted() {
    return results.rows().stream().anyMatch(Result::predicted);
  }

  boolean quick() {
    return results.run().quick();
  }

  Comparison comparison() {
    return comparison;
  }

  private Sides sides(Contrast contrast) {
    return new Sides(result(contrast.baseline()), result(contrast.candidate()));
  }
}
