package org.lockbench.compare.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.lockbench.results.Result;

/**
 * Lays the settings of one benchmark out in a plane. The threads go across, or else the last
 * parameter that varies, and every choice of the others gets a line.
 */
final class SweepGrid {
  private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");

  /** A value for each of some swept things, such as {@code threads=2}. */
  record Place(List<String> facts) {
    Place with(Place other) {
      return new Place(Stream.concat(facts.stream(), other.facts.stream()).toList());
    }

    String label() {
      return String.join(", ", facts);
    }
  }

  /** Something that varies, and the place of each of its values in their order. */
  private record Dimension(
      String name, Function<Result, String> value, Map<String, Integer> order) {
    String fact(Result row) {
      return name + "=" + value.apply(row);
    }

    int position(Result row) {
      return order.getOrDefault(value.apply(row), 0);
    }
  }

  private final List<Result> rows;
  private final List<Dimension> swept = new ArrayList<>();

  SweepGrid(List<Result> rows) {
    this.rows = rows;
    rows.stream()
        .flatMap(row -> row.params().keySet().stream())
        .distinct()
        .filter(name -> !name.equals(Result.VARIANT))
        .forEach(name -> addIfSwept(name, row -> row.params().getOrDefault(name, "")));
    addIfSwept(
        "threads",
        row -> row.threads() == Result.UNKNOWN_THREADS ? "" : Integer.toString(row.threads()));
  }

  /** Numbers rise, and other values keep the order in which they were given. */
  private void addIfSwept(String name, Function<Result, String> value) {
    List<String> values = new ArrayList<>(rows.stream().map(value).distinct().toList());
    if (values.stream().allMatch(NUMBER.asMatchPredicate())) {
      values.sort(Comparator.comparingDouble(Double::parseDouble));
    }
    if (values.size() > 1) {
      Map<String, Integer> order = new LinkedHashMap<>();
      values.forEach(each -> order.put(each, order.size()));
      swept.add(new Dimension(name, value, order));
    }
  }

  int dimensions() {
    return swept.size();
  }

  Place placeOf(Result row) {
    return place(row, swept);
  }

  List<Place> lines() {
    return places(swept.subList(0, swept.size() - 1));
  }

  List<Place> columns() {
    return places(swept.subList(swept.size() - 1, swept.size()));
  }

  private List<Place> places(List<Dimension> dimensions) {
    Comparator<Result> order =
        Comparator.comparing(
            row -> dimensions.stream().mapToInt(each -> each.position(row)).toArray(),
            Arrays::compare);
    return rows.stream().sorted(order).map(row -> place(row, dimensions)).distinct().toList();
  }

  private static Place place(Result row, List<Dimension> dimensions) {
    return new Place(dimensions.stream().map(each -> each.fact(row)).toList());
  }
}
