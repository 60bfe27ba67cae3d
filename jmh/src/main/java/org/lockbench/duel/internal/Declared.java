package org.lockbench.duel.internal;

import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lockbench.duel.internal.guest.Note;
import org.openjdk.jmh.annotations.Mode;

/**
 * A benchmark as its annotations describe it. What is null was left open.
 *
 * @param threads negative for one on each CPU
 * @param groupSize the threads of one group, or 1
 * @param flags the benchmark's own, and then the user's
 * @param hintedFlags those and the compiler hints of the jar's JMH (D2)
 */
public record Declared(
    String name,
    List<Mode> modes,
    int threads,
    int groupSize,
    Map<String, List<String>> params,
    int warmupForks,
    Phase warmup,
    Phase measurement,
    @Nullable Duration timeout,
    @Nullable String java,
    List<String> flags,
    List<String> hintedFlags) {

  /** What {@code @Warmup} or {@code @Measurement} says. */
  public record Phase(@Nullable Integer count, @Nullable Duration time) {}

  static Declared of(Note note) {
    Mode mode = Mode.valueOf(note.text("mode"));
    Map<String, List<String>> params = new LinkedHashMap<>();
    note.list("params").forEach(name -> params.put(name, note.list("param." + name)));
    return new Declared(
        note.text("name"),
        Arrays.stream(Mode.values())
            .filter(each -> each != Mode.All && (each == mode || mode == Mode.All))
            .toList(),
        note.count("threads"),
        note.count("groupSize"),
        params,
        note.count("warmupForks"),
        phase(note, "warmup"),
        phase(note, "measurement"),
        time(note, "timeoutNanos"),
        note.has("java") ? note.text("java") : null,
        note.list("flags"),
        note.list("hintedFlags"));
  }

  private static Phase phase(Note note, String name) {
    return new Phase(
        note.has(name + "Count") ? note.count(name + "Count") : null, time(note, name + "Nanos"));
  }

  private static @Nullable Duration time(Note note, String name) {
    return note.has(name) ? Duration.ofNanos(note.number(name)) : null;
  }
}
