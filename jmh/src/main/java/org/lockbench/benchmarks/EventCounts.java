package org.lockbench.benchmarks;

import static org.lockbench.backend.Event.GROUPS;
import static org.lockbench.backend.Event.GROUP_MEMBERS;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Event;
import org.lockbench.workload.Trial;

/**
 * The backends' counts at one moment, or between two. They include the operations with which JMH
 * keeps threads busy around the measured window, so divide them only by one another.
 */
public record EventCounts(long operations, Map<Event, Long> events) {
  public static EventCounts of(Trial trial) {
    Map<Event, Long> events = new EnumMap<>(Event.class);
    for (Event event : trial.events()) {
      events.put(event, trial.backends().sum(backend -> backend.total(event)));
    }
    return new EventCounts(trial.backends().sum(Backend::operations), events);
  }

  public EventCounts since(EventCounts earlier) {
    Map<Event, Long> added = new EnumMap<>(Event.class);
    events.keySet().forEach(event -> added.put(event, total(event) - earlier.total(event)));
    return new EventCounts(operations - earlier.operations, added);
  }

  /** By names such as {@code casRetries}. */
  public Map<String, Double> perOperation() {
    Map<String, Double> rates = new TreeMap<>();
    events.forEach((event, total) -> rates.put(camelCase(event), (double) total / operations));
    return rates;
  }

  /** Empty if no group formed. */
  public OptionalDouble meanGroupSize() {
    return total(GROUPS) == 0
        ? OptionalDouble.empty()
        : OptionalDouble.of((double) total(GROUP_MEMBERS) / total(GROUPS));
  }

  private long total(Event event) {
    return events.getOrDefault(event, 0L);
  }

  private static String camelCase(Event event) {
    StringBuilder name = new StringBuilder();
    for (String word : event.name().split("_", -1)) {
      int capitals = name.isEmpty() ? 0 : 1;
      name.append(word, 0, capitals).append(word.substring(capitals).toLowerCase(Locale.ROOT));
    }
    return name.toString();
  }
}
