package org.lockbench.profile;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;

/** What a profile measures. */
public enum Clock {
  /** Every thread, whether it runs or waits. */
  WALL(List.of("wall")),
  /** Only running threads. The plain {@code cpu} event would fall back without saying so. */
  CPU(List.of("cpu-clock", "ctimer", "itimer"));

  /** The async-profiler events that can serve, best first. */
  @SuppressWarnings("ImmutableEnumChecker") // List.of
  private final List<String> events;

  Clock(List<String> events) {
    this.events = events;
  }

  /** Tries the events in turn, and returns the first that {@code start} does not refuse. */
  String startBestEvent(Consumer<String> start) {
    String refusal = "";
    for (String event : events) {
      try {
        start.accept(event);
        return event;
      } catch (IllegalStateException | IllegalArgumentException e) {
        refusal = String.valueOf(e.getMessage());
      }
    }
    throw new IllegalStateException("async-profiler cannot sample here: " + refusal);
  }

  /** What to tell a user whose samples came from this event. */
  Optional<String> fallbackNotice(String event) {
    return event.equals(events.get(0))
        ? Optional.empty()
        : Optional.of(
            "Perf events are not available, so a timer (" + event + ") takes the samples.");
  }

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
