package org.lockbench.run;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Optional;
import oshi.SystemInfo;
import oshi.hardware.CentralProcessor;

/** The content of {@code host.json}. */
final class HostFacts {
  /** What must not change between the forks of one row (R3). */
  private static final List<String> SETTING =
      List.of("cpu", "logicalCpus", "kernel", "jdk", "vm", "jvmFlags");

  private HostFacts() {}

  static ObjectNode gather(List<String> jvmFlags) {
    ObjectNode host = Json.MAPPER.createObjectNode();
    host.put("formatVersion", Json.FORMAT_VERSION);
    host.put("lockbenchVersion", Version.current());
    host.putNull("cpu").putNull("physicalCores");
    host.put("logicalCpus", Pace.cpus()).putNull("cacheLineBytes");
    processor().ifPresent(host::setAll);
    host.put("os", System.getProperty("os.name") + " " + System.getProperty("os.arch"));
    host.put("kernel", System.getProperty("os.version"));
    host.put("jdk", System.getProperty("java.version"));
    host.put(
        "vm", System.getProperty("java.vm.name") + " " + System.getProperty("java.vm.version"));
    Anonymous.flags(jvmFlags).forEach(host.putArray("jvmFlags")::add);
    double load = ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage();
    host.put("loadAverage", load < 0 ? null : Math.round(load * 100) / 100.0);
    return host;
  }

  /** OSHI needs a native library, and a machine that cannot load it can still measure. */
  private static Optional<ObjectNode> processor() {
    try {
      CentralProcessor processor = new SystemInfo().getHardware().getProcessor();
      ObjectNode facts = Json.MAPPER.createObjectNode();
      facts.put("cpu", processor.getProcessorIdentifier().getName().strip());
      facts.put("physicalCores", processor.getPhysicalProcessorCount());
      processor.getProcessorCaches().stream()
          .mapToInt(CentralProcessor.ProcessorCache::getLineSize)
          .filter(bytes -> bytes > 0)
          .max()
          .ifPresent(bytes -> facts.put("cacheLineBytes", bytes));
      return Optional.of(facts);
    } catch (LinkageError | RuntimeException e) {
      return Optional.empty();
    }
  }

  /** The first difference that would make the forks of two hosts incomparable. */
  static Optional<String> difference(JsonNode then, JsonNode now) {
    return SETTING.stream()
        .filter(fact -> then.hasNonNull(fact) && now.hasNonNull(fact))
        .filter(fact -> !then.path(fact).equals(now.path(fact)))
        .map(fact -> fact + " was " + then.path(fact) + " and is now " + now.path(fact))
        .findFirst();
  }
}
