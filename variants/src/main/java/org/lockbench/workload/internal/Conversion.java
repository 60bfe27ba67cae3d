package org.lockbench.workload.internal;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.internal.WorkTime;

/**
 * What a scenario's times come to in work units.
 *
 * @param units for each setting that was given as a time
 */
public record Conversion(double unitNanos, Map<String, Integer> units) {
  /** Empty if no value is a time, and then the length of a unit is not asked for. */
  public static Optional<Conversion> of(
      Subject<?> subject, Map<String, String> values, DoubleSupplier unitNanos) {
    Map<String, Integer> units = new LinkedHashMap<>();
    for (Setting<?> setting : subject.settings()) {
      if (setting.isWorkUnits()) {
        WorkTime.parse(values.getOrDefault(setting.name(), ""))
            .ifPresent(time -> units.put(setting.name(), time.inUnitsOf(unitNanos.getAsDouble())));
      }
    }
    return units.isEmpty()
        ? Optional.empty()
        : Optional.of(new Conversion(unitNanos.getAsDouble(), units));
  }
}
