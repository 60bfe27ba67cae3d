package org.lockbench.benchmarks;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.Trait;
import org.lockbench.catalog.internal.WorkUnit;
import org.lockbench.internal.UsageException;
import org.lockbench.layout.Placement;
import org.lockbench.workload.Scenario;

/** What JMH must be told in order to measure a scenario. */
public final class Forks {
  private static final int FIRST_JDK_TO_RESTRICT_UNSAFE = 23;
  private static final String PLUGINS = "org.lockbench.plugins";

  private Forks() {}

  /**
   * The name in a subject's result rows, such as {@code ….PinBenchmark.operation}. The class need
   * not exist. A plug-in's subject has another package, since it may share a built-in one's name.
   */
  public static String benchmark(Subject<?> subject) {
    String name = subject.name();
    String capitalised = name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
    String home = isBuiltIn(subject) ? Forks.class.getPackageName() : PLUGINS;
    return home + "." + capitalised + "Benchmark.operation";
  }

  private static boolean isBuiltIn(Subject<?> subject) {
    Class<?> definition = subject.definition().getClass();
    return definition.getName().startsWith("org.lockbench.")
        && Objects.equals(definition.getClassLoader(), Catalog.class.getClassLoader());
  }

  /** The inverse of {@link #benchmark}. */
  public static Subject<?> subjectOf(Catalog catalog, String benchmark) {
    return catalog.subjects().stream()
        .filter(subject -> benchmark(subject).equals(benchmark))
        .findFirst()
        .orElseThrow(() -> new UsageException(benchmark + " measures no known subject"));
  }

  /** The flags for a fork of this JDK. */
  public static List<String> jvmFlags(Scenario scenario) {
    List<String> flags = new ArrayList<>(commonFlags());
    // Only where needed: it would also inflate every object of a JDK rival.
    if (scenario.traits().contains(Trait.NEEDS_ALIGNED_OBJECTS)) {
      flags.add(Placement.OBJECT_FLAG);
    }
    scenario
        .conversion()
        .ifPresent(times -> flags.add("-D" + WorkUnit.PROPERTY + "=" + times.unitNanos()));
    List<String> jars = scenario.catalog().pluginJars().stream().map(Path::toString).toList();
    if (!jars.isEmpty()) {
      flags.add("-D" + Catalog.PLUGINS_PROPERTY + "=" + String.join(File.pathSeparator, jars));
    }
    return flags;
  }

  /** The flags that every fork gets. */
  public static List<String> commonFlags() {
    List<String> flags = new ArrayList<>(Placement.SEGMENT_FLAGS);
    // A fixed heap: the same pointer compression on every machine, and no resizing while measuring.
    flags.addAll(List.of("-Xms2g", "-Xmx2g"));
    // Once a compilation is large, C2 inlines only trivial methods. With the default of 6 bytes, a
    // shared record's accessors stay calls in some JVMs, which then run a loop at half speed.
    flags.add("-XX:MaxTrivialSize=20");
    // Two C2 threads even on two CPUs, which the JIT has to itself between warm-up bursts.
    flags.addAll(List.of("-XX:CICompilerCount=3", "-XX:-UseDynamicNumberOfCompilerThreads"));
    if (Runtime.version().feature() >= FIRST_JDK_TO_RESTRICT_UNSAFE) {
      flags.add("--sun-misc-unsafe-memory-access=allow");
    }
    return flags;
  }
}
