package org.lockbench.run;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import org.lockbench.benchmarks.internal.Names;
import org.lockbench.duel.internal.Contender;
import org.lockbench.duel.internal.Draw;
import org.lockbench.results.Result;
import org.openjdk.jmh.annotations.Mode;

/**
 * A row of a duel. Its class is its folder, and its variant its file.
 *
 * @param contest its place in the draw
 */
record DuelSlot(Contender contender, int contest, int row, String folder, String file)
    implements Slot {
  private static final int LONGEST_NAME = 100;

  /** In the order of the draw, so that each contest's baseline comes first. */
  static List<DuelSlot> of(Draw draw) {
    List<Contender> all = draw.contests().stream().flatMap(List::stream).toList();
    Function<Contender, String> folder =
        fileNames(
            all, each -> each.setting().benchmarkClass(), each -> each.setting().simpleClass());
    Function<Contender, String> file = fileNames(all, Contender::variant, Contender::variant);
    List<DuelSlot> slots = new ArrayList<>();
    for (int contest = 0; contest < draw.contests().size(); contest++) {
      for (Contender each : draw.contests().get(contest)) {
        slots.add(
            new DuelSlot(each, contest, slots.size() + 1, folder.apply(each), file.apply(each)));
      }
    }
    return slots;
  }

  /** One name for each key, which is safe on any disk and in any shell. */
  private static Function<Contender, String> fileNames(
      List<Contender> all, Function<Contender, String> key, Function<Contender, String> wish) {
    Map<String, List<Contender>> byKey =
        all.stream().collect(groupingBy(key, LinkedHashMap::new, toList()));
    List<String> names =
        Names.distinct(
            byKey.values().stream().map(own -> fileName(wish.apply(own.get(0)))).toList());
    Map<String, String> nameOfKey = new HashMap<>();
    byKey.keySet().forEach(each -> nameOfKey.put(each, names.get(nameOfKey.size())));
    return contender -> Objects.requireNonNull(nameOfKey.get(key.apply(contender)));
  }

  private static String fileName(String text) {
    String plain = text.replaceAll("[^\\w.=+-]+", "_").replaceFirst("^[\\W_]+", "");
    return plain.isEmpty() ? "_" : plain.substring(0, Math.min(plain.length(), LONGEST_NAME));
  }

  @Override
  public String benchmark() {
    return contender.setting().benchmark();
  }

  @Override
  public Mode mode() {
    return contender.setting().mode();
  }

  @Override
  public int threads() {
    return contender.setting().threads();
  }

  @Override
  public Map<String, String> params() {
    Map<String, String> params = new TreeMap<>(contender.setting().params());
    params.put(Result.VARIANT, contender.variant());
    return params;
  }
}
