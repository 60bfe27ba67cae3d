package org.lockbench.report;

import static java.util.stream.Collectors.partitioningBy;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;
import org.lockbench.results.RunNotes;

/** Shows what some rows have in common, and folds away the parameters left at their defaults. */
final class Settings {
  private static final String SEPARATOR = ", ";

  private Settings() {}

  /** Takes facts such as {@code threads=2, thinkTime=50}, and any one of the rows. */
  static void write(Html html, Study study, Result row, String setting) {
    Set<String> defaults =
        study.sources().stream().flatMap(source -> defaults(source, row)).collect(toSet());
    Map<Boolean, List<String>> isDefault =
        Stream.of(setting.split(SEPARATOR, -1)).collect(partitioningBy(defaults::contains));
    html.note(String.join(SEPARATOR, isDefault.getOrDefault(false, List.of())));
    List<String> folded = isDefault.getOrDefault(true, List.of());
    if (!folded.isEmpty()) {
      html.fold(
          folded.size() == 1
              ? "1 parameter at its default"
              : folded.size() + " parameters at their defaults",
          () -> html.note(String.join(SEPARATOR, folded)));
    }
  }

  private static Stream<String> defaults(ResultSet source, Result row) {
    RunNotes.Subject plan = source.run().subjects().get(row.benchmarkClass());
    return plan == null
        ? Stream.empty()
        : source.run().details().subject(plan.name()).defaults().entrySet().stream()
            .map(param -> param.getKey() + "=" + param.getValue());
  }
}
