package org.lockbench.run;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.Variant;
import org.lockbench.catalog.internal.WorkTime;
import org.lockbench.catalog.internal.Wrapper;
import org.lockbench.internal.UsageException;
import org.lockbench.workload.Scenario;
import org.lockbench.workload.Workloads;

/**
 * Every combination of some variants, thread counts and parameter values. Each subject takes the
 * variants and parameters that it has, and every name must apply to at least one.
 *
 * @param variants empty for all of them
 */
public record Sweep(
    List<Subject<?>> subjects,
    List<String> variants,
    List<Integer> threads,
    Map<String, List<String>> parameters) {
  private static final int MAX_COMBINATIONS = 10_000;

  /** One thread, and one for each CPU. */
  public static List<Integer> defaultThreads() {
    return Pace.cpus() == 1 ? List.of(1) : List.of(1, Pace.cpus());
  }

  /** Validates every combination (R1), and files each under its subject and variant. */
  public List<Cell> cells(Catalog catalog) {
    if (parameters.containsKey(Workloads.VARIANT)) {
      throw new UsageException("choose variants with --variants, not with --param");
    }
    requireKnown(parameters.keySet(), subjects);
    for (String variant : variants) {
      if (subjects.stream().noneMatch(subject -> has(catalog, subject, variant))) {
        // For its message, which lists the choices.
        Variant<?> unused = catalog.variant(subjects.get(0), variant);
      }
    }
    List<Cell> cells = new ArrayList<>();
    for (Subject<?> subject : new LinkedHashSet<>(subjects)) {
      Map<String, List<String>> values = new LinkedHashMap<>();
      values.put(Workloads.VARIANT, variantsOf(catalog, subject));
      values.putAll(parameters);
      values.keySet().retainAll(parametersOf(subject));
      Wrapper.of(subject).forEach(wrapper -> nameEachChoice(wrapper, values));
      List<Map<String, String>> points = combinations(subject, values);
      for (int count : new TreeSet<>(threads)) {
        points.forEach(point -> cells.add(Cell.of(Scenario.of(catalog, subject, point, count))));
      }
    }
    return cells;
  }

  /** Turns the values of a wrapper's setting into variants, and so repeats no other variant. */
  private void nameEachChoice(Wrapper wrapper, Map<String, List<String>> values) {
    List<String> choices = values.remove(wrapper.wrapped().name());
    if (choices == null) {
      return;
    }
    List<String> named = new ArrayList<>(values.getOrDefault(Workloads.VARIANT, List.of()));
    int place = named.indexOf(wrapper.variant());
    if (place >= 0) {
      named.remove(place);
      named.addAll(place, choices.stream().map(wrapper::around).toList());
      values.put(Workloads.VARIANT, named);
    } else if (subjects.size() == 1) {
      throw new UsageException(
          "only the variant %s takes the parameter %s; add it to --variants"
              .formatted(wrapper.variant(), wrapper.wrapped()));
    }
  }

  private List<String> variantsOf(Catalog catalog, Subject<?> subject) {
    if (variants.isEmpty()) {
      return catalog.variants(subject).stream().map(Variant::name).toList();
    }
    List<String> own = variants.stream().filter(name -> has(catalog, subject, name)).toList();
    if (own.isEmpty()) {
      throw new UsageException(
          "--variants names no variant of " + subject + ", which has " + catalog.variants(subject));
    }
    return own;
  }

  private static boolean has(Catalog catalog, Subject<?> subject, String variant) {
    try {
      Variant<?> unused = catalog.variant(subject, variant);
      return true;
    } catch (UsageException e) {
      return false;
    }
  }

  private static List<String> parametersOf(Subject<?> subject) {
    return Workloads.parameters(subject).stream().map(parameter -> parameter.name()).toList();
  }

  static void requireKnown(Collection<String> names, List<Subject<?>> subjects) {
    Set<String> known = new TreeSet<>();
    subjects.forEach(subject -> known.addAll(parametersOf(subject)));
    for (String name : names) {
      if (!known.contains(name)) {
        throw UsageException.unknown("unknown parameter", name, known);
      }
    }
  }

  /** The first name varies slowest, as in JMH. Two spellings of a value count once. */
  static List<Map<String, String>> combinations(
      Subject<?> subject, Map<String, ? extends Collection<String>> values) {
    List<Map<String, String>> points = List.of(Map.of());
    for (var parameter : values.entrySet()) {
      Set<String> choices = new LinkedHashSet<>();
      parameter
          .getValue()
          .forEach(text -> choices.add(canonical(subject, parameter.getKey(), text)));
      requireOneKindOfUnit(parameter.getKey(), choices);
      if ((long) points.size() * choices.size() > MAX_COMBINATIONS) {
        throw new UsageException(
            "the parameters make more than " + MAX_COMBINATIONS + " combinations");
      }
      List<Map<String, String>> extended = new ArrayList<>();
      for (Map<String, String> point : points) {
        for (String choice : choices) {
          Map<String, String> copy = new LinkedHashMap<>(point);
          copy.put(parameter.getKey(), choice);
          extended.add(copy);
        }
      }
      points = extended;
    }
    return points;
  }

  /** Whoever types 100,200ns or 1,5us does not mean a number of work units and a time. */
  private static void requireOneKindOfUnit(String parameter, Set<String> choices) {
    Optional<String> bare = choices.stream().filter(text -> text.matches("[1-9]\\d*")).findFirst();
    if (bare.isPresent() && choices.stream().anyMatch(text -> WorkTime.parse(text).isPresent())) {
      throw new UsageException(
          "%s mixes times with the bare number %s; give every time its unit, as in 500ns,1.5us"
              .formatted(parameter, bare.get()));
    }
  }

  static String canonical(Subject<?> subject, String parameter, String text) {
    return subject.settings().stream()
        .filter(setting -> setting.name().equals(parameter))
        .findFirst()
        .map(setting -> setting.canonical(text))
        .orElse(text);
  }

  /** Leaves out, and names, whatever must not run on this machine. That may be everything. */
  public static <T> List<T> runnable(
      List<T> items, Function<T, Scenario> scenarioOf, PrintWriter err) {
    return runnable(items, scenarioOf, Pace.cpus(), new Notices(err));
  }

  static <T> List<T> runnable(
      List<T> items, Function<T, Scenario> scenarioOf, int cpus, Notices notices) {
    List<T> runnable = new ArrayList<>();
    for (T item : items) {
      Scenario scenario = scenarioOf.apply(item);
      Optional<String> reason = scenario.skipReason(cpus);
      reason.ifPresentOrElse(
          why -> notices.warn("Skipped " + scenario + ": " + why + "."), () -> runnable.add(item));
    }
    if (runnable.isEmpty()) {
      notices.tell("Nothing is left to measure.");
    }
    return runnable;
  }
}
