package org.lockbench.run;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.lockbench.benchmarks.Forks;
import org.lockbench.benchmarks.internal.Launcher;
import org.lockbench.internal.UsageException;
import org.lockbench.layout.Placement;
import org.lockbench.workload.Scenario;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/**
 * Joins our JVM flags with the user's. Ours come first, so that the user's take effect; the fork
 * then checks its own alignment.
 */
final class ForkFlags {
  private static final Pattern OTHER_COLLECTOR =
      Pattern.compile("-XX:(\\+Use(Serial|Parallel|Z|Shenandoah|Epsilon|ConcMarkSweep)|-UseG1)GC");
  private static final Pattern HEAP_SIZE =
      Pattern.compile(
          "-Xm[sx].*|-XX:((Max|Min|Initial)(HeapSize|RAMPercentage|RAMFraction)|MaxRAM)=.*");
  private static final List<String> FLAG_VARIABLES =
      List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");
  private static final long MEGABYTE = 1 << 20;
  private static final String ONLY_FOR_NEW_JDKS = "--sun-misc-unsafe-memory-access";

  private final List<String> prepended;
  private final List<String> users = new ArrayList<>();
  private final List<String> inEffect = new ArrayList<>();
  private final boolean otherJvm;

  /** As in JMH, forks inherit this JVM's flags unless {@code -jvmArgs} replaces them. */
  ForkFlags(Options options) {
    this(options, System.getenv());
  }

  /** Forks read the environment for themselves, even under {@code -jvmArgs}. */
  ForkFlags(Options options, Map<String, String> environment) {
    prepended = List.copyOf(options.getJvmArgsPrepend().orElse(List.of()));
    users.addAll(prepended);
    users.addAll(
        options.getJvmArgs().orElse(ManagementFactory.getRuntimeMXBean().getInputArguments()));
    users.addAll(options.getJvmArgsAppend().orElse(List.of()));
    otherJvm = options.getJvm().hasValue();
    FLAG_VARIABLES.stream()
        .map(variable -> environment.getOrDefault(variable, "").replaceAll("[\"']", ""))
        .flatMap(flags -> Stream.of(flags.split("\\s+", -1)))
        .forEach(inEffect::add);
    inEffect.addAll(users);
    for (String flag : inEffect) {
      // The JVM would refuse two collectors, without saying why we want ours.
      if (OTHER_COLLECTOR.matcher(flag).matches()) {
        throw new UsageException(
            "remove %s: the benchmarks need %s, which keeps shared records on their cache lines"
                .formatted(flag, String.join(" ", Placement.SEGMENT_FLAGS)));
      }
    }
  }

  static ForkFlags of(Launcher launcher) {
    return new ForkFlags(options(launcher).build());
  }

  /** Has JMH start forks with this launcher. Its flags come last, so that they take effect. */
  static ChainedOptionsBuilder options(Launcher launcher) {
    ChainedOptionsBuilder options = new OptionsBuilder();
    if (launcher.chosenJava() != null) {
      options.jvm(launcher.java());
      options.jvmArgs(
          ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
              .filter(flag -> !flag.startsWith(ONLY_FOR_NEW_JDKS))
              .toArray(String[]::new));
    }
    return launcher.flags().isEmpty()
        ? options
        : options.jvmArgsAppend(launcher.flags().toArray(String[]::new));
  }

  /** The flags that every fork gets. */
  List<String> common() {
    return oursThen(Forks.commonFlags(), users);
  }

  /** The value for JMH's {@code -jvmArgsPrepend}. */
  String[] prepend(Scenario scenario) {
    return oursThen(Forks.jvmFlags(scenario), prepended).toArray(String[]::new);
  }

  /** The same with a heap of this size, in whole megabytes, unless the user chose one. */
  String[] prepend(Scenario scenario, long heapBytes) {
    String size = (heapBytes + MEGABYTE - 1) / MEGABYTE + "m";
    List<String> ours = new ArrayList<>(Forks.jvmFlags(scenario));
    ours.replaceAll(flag -> flag.replaceFirst("^(-Xm[sx]).*", "$1" + size));
    return oursThen(ours, prepended).toArray(String[]::new);
  }

  /** If so, forks get neither of our heap flags, since either could contradict the user's. */
  boolean userChoseHeap() {
    return inEffect.stream().anyMatch(HEAP_SIZE.asMatchPredicate());
  }

  /** The system properties that the user's flags give a fork. */
  Properties properties() {
    Properties properties = new Properties();
    for (String flag : inEffect) {
      if (flag.startsWith("-D")) {
        String[] parts = flag.substring(2).split("=", 2);
        properties.setProperty(parts[0], parts.length == 2 ? parts[1] : "");
      }
    }
    return properties;
  }

  private List<String> oursThen(List<String> ours, List<String> others) {
    List<String> flags = new ArrayList<>(ours);
    if (userChoseHeap()) {
      flags.removeIf(HEAP_SIZE.asMatchPredicate());
    }
    if (otherJvm) {
      flags.removeIf(flag -> flag.startsWith(ONLY_FOR_NEW_JDKS));
    }
    flags.addAll(others);
    return flags;
  }
}
