package org.lockbench.run;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.lockbench.benchmarks.Forks;
import org.lockbench.layout.Placement;
import org.lockbench.workload.Scenario;
import org.openjdk.jmh.runner.options.Options;

/**
 * Joins our JVM flags with the user's. Ours come first, so that the user's take effect; the fork
 * then checks its own alignment.
 */
final class ForkFlags {
  private static final Pattern OTHER_COLLECTOR =
      Pattern.compile("-XX:(\\+Use(Serial|Parallel|Z|Shenandoah|Epsilon|ConcMarkSweep)|-UseG1)GC");
  private static final Pattern HEAP_SIZE = Pattern.compile("-Xm[sx].*");
  private static final String ONLY_FOR_NEW_JDKS = "--sun-misc-unsafe-memory-access";

  private final List<String> prepended;
  private final List<String> users = new ArrayList<>();
  private final boolean otherJvm;

  /** As in JMH, forks inherit this JVM's flags unless {@code -jvmArgs} replaces them. */
  ForkFlags(Options options) {
    prepended = List.copyOf(options.getJvmArgsPrepend().orElse(List.of()));
    users.addAll(prepended);
    users.addAll(
        options.getJvmArgs().orElse(ManagementFactory.getRuntimeMXBean().getInputArguments()));
    users.addAll(options.getJvmArgsAppend().orElse(List.of()));
    otherJvm = options.getJvm().hasValue();
    for (String flag : users) {
      // The JVM would refuse two collectors, without saying why we want ours.
      if (OTHER_COLLECTOR.matcher(flag).matches()) {
        throw new IllegalArgumentException(
            "remove %s: the benchmarks need %s, which keeps shared records on their cache lines"
                .formatted(flag, String.join(" ", Placement.SEGMENT_FLAGS)));
      }
    }
  }

  /** The flags that every fork gets. */
  List<String> common() {
    return oursThen(Forks.commonFlags(), users);
  }

  /** The value for JMH's {@code -jvmArgsPrepend}. */
  String[] prepend(Scenario scenario) {
    return oursThen(Forks.jvmFlags(scenario), prepended).toArray(String[]::new);
  }

  private List<String> oursThen(List<String> ours, List<String> others) {
    List<String> flags = new ArrayList<>(ours);
    if (users.stream().anyMatch(HEAP_SIZE.asMatchPredicate())) {
      flags.removeIf(HEAP_SIZE.asMatchPredicate());
    }
    if (otherJvm) {
      flags.removeIf(flag -> flag.startsWith(ONLY_FOR_NEW_JDKS));
    }
    flags.addAll(others);
    return flags;
  }
}
