package org.lockbench.results.internal;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lockbench.results.Host;
import org.lockbench.results.UnusableInputException;

/** A run's {@code host.json}. */
public record HostJson(@JsonUnwrapped Host facts) implements Versioned {
  public static final String FILE_NAME = "host.json";

  /** What must not change between the forks of one row. */
  private static final List<String> SETTING =
      List.of("cpu", "logicalCpus", "kernel", "jdk", "vm", "jvmFlags");

  /** A modelled machine has no system, no JVM and no load. */
  public static HostJson ofModel(
      String version,
      String cpu,
      @Nullable Integer cores,
      @Nullable Integer cpus,
      @Nullable Integer lineBytes) {
    return new HostJson(
        new Host(version, cpu, cores, cpus, lineBytes, null, null, null, null, null, null));
  }

  public static HostJson read(Path file) {
    return Json.read(file, HostJson.class);
  }

  /** Empty for a file that is missing or damaged. */
  public static Optional<HostJson> readIfWhole(Path file) {
    try {
      return Optional.of(read(file));
    } catch (UnusableInputException missingOrDamaged) {
      return Optional.empty();
    }
  }

  /** The first difference that would make the forks of the two hosts incomparable. */
  public Optional<String> changeTo(HostJson later) {
    JsonNode then = Json.MAPPER.valueToTree(facts);
    JsonNode now = Json.MAPPER.valueToTree(later.facts);
    return SETTING.stream()
        .filter(fact -> then.hasNonNull(fact) && now.hasNonNull(fact))
        .filter(fact -> !then.path(fact).equals(now.path(fact)))
        .map(fact -> fact + " was " + then.path(fact) + " and is now " + now.path(fact))
        .findFirst();
  }
}
