package org.lockbench.duel.internal.guest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.CompilerHints;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Optional;

/** Has a jar's own JMH say what its benchmarks declare, and how it would start their forks. */
public final class GuestSurvey {
  private static final String COLLECTOR =
      "-XX:\\+Use(Serial|Parallel|ParallelOld|G1|Z|Shenandoah|Epsilon|ConcMarkSweep)GC";

  private GuestSurvey() {}

  static void answer(Note brief, Guest guest) {
    for (BenchmarkListEntry entry :
        BenchmarkList.defaultList()
            .getAll(
                OutputFormatFactory.createFormatInstance(System.out, VerboseMode.SILENT),
                Collections.emptyList())) {
      List<String> flags = flags(entry, brief.list("flags"));
      Note note = declarations(entry).withAll("flags", flags);
      CompilerHints.addCompilerHints(flags);
      guest.send(note.withAll("hintedFlags", flags));
    }
    guest.send(Note.of("end"));
  }

  private static Note declarations(BenchmarkListEntry entry) {
    Note note =
        Note.of("benchmark")
            .with("name", entry.getUsername())
            .with("mode", entry.getMode().name())
            .with("threads", entry.getThreads().orElse(1))
            .with("groupSize", Arrays.stream(entry.getThreadGroups()).sum())
            .with("warmupForks", entry.getWarmupForks().orElse(0));
    add(note, "java", entry.getJvm());
    add(note, "warmupCount", entry.getWarmupIterations());
    add(note, "warmupNanos", entry.getWarmupTime());
    add(note, "measurementCount", entry.getMeasurementIterations());
    add(note, "measurementNanos", entry.getMeasurementTime());
    add(note, "timeoutNanos", entry.getTimeout());
    entry
        .getParams()
        .orElse(Collections.emptyMap())
        .forEach(
            (name, values) ->
                note.with("params", name).withAll("param." + name, Arrays.asList(values)));
    return note;
  }

  private static void add(Note note, String name, Optional<?> declared) {
    if (declared.hasValue()) {
      Object value = declared.get();
      note.with(
          name,
          value instanceof TimeValue ? ((TimeValue) value).convertTo(TimeUnit.NANOSECONDS) : value);
    }
  }

  /** The user's come last, and so take effect. Only a second collector would stop the JVM. */
  private static List<String> flags(BenchmarkListEntry entry, List<String> users) {
    List<String> flags = new ArrayList<>(entry.getJvmArgsPrepend().orElse(Collections.emptyList()));
    flags.addAll(entry.getJvmArgs().orElse(Collections.emptyList()));
    flags.addAll(entry.getJvmArgsAppend().orElse(Collections.emptyList()));
    if (users.stream().anyMatch(flag -> flag.matches(COLLECTOR))) {
      flags.removeIf(flag -> flag.matches(COLLECTOR));
    }
    flags.addAll(users);
    return flags;
  }
}
