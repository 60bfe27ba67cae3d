package org.lockbench.workload;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Trait;
import org.lockbench.workload.internal.Build;
import org.lockbench.workload.internal.Sizing;

/**
 * What building a workload showed. It keeps nothing of the workload itself.
 *
 * @param records the buffers or locks that were asked for, or 0
 */
record Survey(Point point, Set<Trait> traits, int records, Footprint footprint, boolean drawsXids) {

  /** Half of this is still 16 buffers for each of the most threads. */
  private static final int MINIATURE = 1 << 15;

  /** Comfortably within the 1 GB that shared memory allows. */
  private static final long SURELY_SHAREABLE = 980L << 20;

  private static final Map<Catalog, List<Survey>> MADE = new WeakHashMap<>();

  /** Validates what was asked for, and builds it only if nothing of its shape was built before. */
  static synchronized Survey of(Catalog catalog, Build asked) {
    Point point = new Point(asked.subject(), asked.values(), asked.threads());
    List<Survey> made = MADE.computeIfAbsent(catalog, unused -> new ArrayList<>());
    for (Survey survey : made) {
      if (survey.covers(point)) {
        return survey;
      }
    }
    Survey survey = make(catalog, point);
    made.add(survey);
    return survey;
  }

  /**
   * A million buffers take seconds to build, for each variant and number of threads. They obey the
   * same rules as a miniature, and two miniatures show how the memory grows.
   */
  private static Survey make(Catalog catalog, Point point) {
    Survey first = build(catalog, point, MINIATURE);
    if (first.records <= MINIATURE) {
      return first;
    }
    // Not the first again, which also paid for loading classes.
    Footprint half = build(catalog, point, MINIATURE / 2).footprint;
    Footprint whole = build(catalog, point, MINIATURE).footprint;
    Footprint full = whole.grown(half, (first.records - MINIATURE) / (MINIATURE / 2.0));
    if (full.sharedBytes() > SURELY_SHAREABLE
        || full.heapBytes(point.threads(), first.traits) > Runtime.getRuntime().maxMemory()) {
      // Near a limit, only the real thing can say whether it fits.
      return build(catalog, point, Point.FULL_SIZE);
    }
    return new Survey(point, first.traits, first.records, full, first.drawsXids);
  }

  private static Survey build(Catalog catalog, Point point, int recordLimit) {
    return point.inspect(
        catalog,
        recordLimit,
        () -> {
          long before = Footprint.allocatedSoFar();
          return trial ->
              new Survey(
                  point,
                  trial.traits(),
                  Sizing.of(trial.setup()).recordsAsked(),
                  Footprint.of(trial.setup(), Footprint.allocatedSoFar() - before),
                  trial.xidsLeft().isPresent());
        });
  }

  private boolean covers(Point other) {
    return point.subject().equals(other.subject())
        && point.threads() == other.threads()
        && shapeOf(point).equals(shapeOf(other));
  }

  /** Work units change nothing that is built. */
  private static Map<String, String> shapeOf(Point any) {
    Map<String, String> shape = new HashMap<>(any.values());
    any.subject().settings().stream()
        .filter(Setting::isWorkUnits)
        .map(Setting::name)
        .forEach(shape::remove);
    return shape;
  }
}
