package org.lockbench.run;

import java.lang.management.ManagementFactory;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lockbench.results.Host;
import org.lockbench.results.internal.HostJson;
import oshi.SystemInfo;
import oshi.hardware.CentralProcessor;

/** Finds out what {@code host.json} says of this machine. */
final class HostFacts {
  private record Processor(
      @Nullable String name, @Nullable Integer cores, @Nullable Integer lineBytes) {}

  private HostFacts() {}

  static HostJson gather(List<String> jvmFlags) {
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
            System.getProperty("java.version"),
            System.getProperty("java.vm.name") + " " + System.getProperty("java.vm.version"),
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
