package org.lockbench.run;

import static java.util.stream.Collectors.joining;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lockbench.benchmarks.internal.Launcher;
import org.lockbench.results.Host;
import org.lockbench.results.internal.HostJson;
import org.lockbench.run.internal.Anonymous;
import oshi.SystemInfo;
import oshi.hardware.CentralProcessor;

/** Finds out what {@code host.json} says of this machine. */
final class HostFacts {
  private record Processor(
      @Nullable String name, @Nullable Integer cores, @Nullable Integer lineBytes) {}

  private HostFacts() {}

  /** Of the launchers' flags, it records those that all have. Each row has its own in full. */
  static HostJson gather(List<Launcher> launchers, List<List<String>> flagsOfEach) {
    List<String> jvmFlags = new ArrayList<>(flagsOfEach.get(0));
    flagsOfEach.forEach(jvmFlags::retainAll);
    Processor processor = processor();
    double load = ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage();
    return new HostJson(
        new Host(
            Version.current(),
            processor.name(),
            processor.cores(),
            Pace.cpus(),
            processor.lineBytes(),
            System.getProperty("os.name") + " " + System.getProperty("os.arch"),
            System.getProperty("os.version"),
            launchers.stream().map(Launcher::jdk).distinct().collect(joining(", ")),
            launchers.stream().map(Launcher::vm).distinct().collect(joining(", ")),
            Anonymous.flags(jvmFlags),
            load < 0 ? null : Math.round(load * 100) / 100.0));
  }

  /** OSHI needs a native library, and a machine that cannot load it can still measure. */
  private static Processor processor() {
    try {
      CentralProcessor processor = new SystemInfo().getHardware().getProcessor();
      return new Processor(
          processor.getProcessorIdentifier().getName().strip(),
          processor.getPhysicalProcessorCount(),
          processor.getProcessorCaches().stream()
              .map(cache -> (int) cache.getLineSize())
              .filter(bytes -> bytes > 0)
              .max(Integer::compare)
              .orElse(null));
    } catch (LinkageError | RuntimeException e) {
      return new Processor(null, null, null);
    }
  }
}
