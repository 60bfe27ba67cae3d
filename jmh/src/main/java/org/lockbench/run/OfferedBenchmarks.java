package org.lockbench.run;

import static java.util.Comparator.comparing;

import java.io.PrintStream;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.lockbench.benchmarks.Forks;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.internal.UsageException;
import org.lockbench.workload.Workloads;
import org.openjdk.jmh.runner.options.Options;

/**
 * The benchmarks as JMH's command line sees them: one for each subject. JMH's own list would lack
 * the subjects that have no class, and show the classes that work only under our runner.
 */
record OfferedBenchmarks(Catalog catalog, Options given) {

  /** Those that the patterns choose, in JMH's order. */
  List<Subject<?>> chosen() {
    List<Subject<?>> included =
        given.getIncludes().isEmpty() ? catalog.subjects() : matching(given.getIncludes());
    List<Subject<?>> excluded = matching(given.getExcludes());
    return included.stream()
        .filter(subject -> !excluded.contains(subject))
        .sorted(comparing(Forks::benchmark))
        .toList();
  }

  List<Subject<?>> matching(List<String> patterns) {
    List<Pattern> compiled = patterns.stream().map(OfferedBenchmarks::compile).toList();
    return catalog.subjects().stream()
        .filter(
            subject ->
                compiled.stream().anyMatch(each -> each.matcher(Forks.benchmark(subject)).find()))
        .toList();
  }

  private static Pattern compile(String pattern) {
    try {
      return Pattern.compile(pattern);
    } catch (PatternSyntaxException e) {
      throw new UsageException(
          "'" + pattern + "' is no regular expression: " + e.getDescription(), e);
    }
  }

  /** Each parameter's values: those of {@code -p}, or else its default, or before and after. */
  Map<String, Collection<String>> values(Subject<?> subject) {
    Map<String, Collection<String>> values = new LinkedHashMap<>();
    values.put(Workloads.VARIANT, Stream.of(subject.before(), subject.after()).distinct().toList());
    subject.settings().forEach(each -> values.put(each.name(), List.of(each.defaultValue())));
    values.replaceAll((name, standard) -> given.getParameter(name).orElse(standard));
    return values;
  }

  /** In the words of JMH's {@code -l} and {@code -lp}. */
  void list(PrintStream out, boolean withParameters) {
    List<Subject<?>> subjects = chosen();
    out.println("Benchmarks: ");
    for (Subject<?> subject : subjects) {
      out.println(Forks.benchmark(subject));
      if (withParameters) {
        values(subject)
            .forEach(
                (name, values) ->
                    out.printf("  param \"%s\" = {%s}%n", name, String.join(", ", values)));
      }
    }
  }
}
