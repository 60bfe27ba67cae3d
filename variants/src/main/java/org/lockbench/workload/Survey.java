package org.lockbench.workload;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Trait;

/**
 * What building a workload showed. It keeps nothing of the workload itself.
 *
 * @param durations the parameters in work units, whose values change none of this
 */
record Survey(
    Point point,
    List<Parameter> durations,
    Set<Trait> traits,
    Footprint footprint,
    boolean drawsXids) {

  private static final Map<Catalog, List<Survey>> MADE = new WeakHashMap<>();

  /** Validates what was asked for, and builds it only if nothing of its shape was built before. */
  static synchronized Survey of(Catalog catalog, Setup asked) {
    Point point = new Point(asked.subject(), asked.values(), asked.threads());
    List<Survey> made = MADE.computeIfAbsent(catalog, unused -> new ArrayList<>());
    for (Survey survey : made) {
      if (survey.covers(point)) {
        survey.durations.forEach(asked::workUnits);
        return survey;
      }
    }
    long before = Footprint.allocatedSoFar();
    Survey survey =
        point.inspect(
            catalog,
            trial ->
                new Survey(
                    point,
                    List.copyOf(trial.setup().durations()),
                    trial.traits(),
                    Footprint.of(trial.setup(), Footprint.allocatedSoFar() - before),
                    trial.xidsLeft().isPresent()));
    made.add(survey);
    return survey;
  }

  private boolean covers(Point other) {
    return point.subject().equals(other.subject())
        && point.threads() == other.threads()
        && shapeOf(point).equals(shapeOf(other));
  }

  private Map<String, String> shapeOf(Point any) {
    Map<String, String> shape = new HashMap<>(any.values());
    durations.forEach(duration -> shape.remove(duration.name()));
    return shape;
  }
}
