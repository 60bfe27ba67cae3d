package org.lockbench.profile;

import java.util.List;
import java.util.Locale;

/** What a profile measures. */
public enum Clock {
  /** Every thread, whether it runs or waits. */
  WALL(List.of("wall")),
  /** Only running threads. The plain {@code cpu} event would fall back without saying so. */
  CPU(List.of("cpu-clock", "ctimer", "itimer"));

  @SuppressWarnings("ImmutableEnumChecker") // List.of
  private final List<String> events;

  Clock(List<String> events) {
    this.events = events;
  }

  /** The async-profiler events that can serve, best first. */
  List<String> events() {
    return events;
  }

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
