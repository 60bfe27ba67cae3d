package org.lockbench.model.internal;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.lockbench.internal.UsageException;
import org.lockbench.model.Machine;
import org.lockbench.results.internal.Json;
import org.lockbench.results.internal.JsonFaults;
import org.lockbench.results.internal.Versioned;

/** A machine file. Every fault in one is a {@link UsageException} that names it. */
public record MachineJson(
    String name,
    String description,
    int cores,
    int coresPerSocket,
    List<Double> coreThroughput,
    int lineBytes,
    Machine.Costs nanos)
    implements Versioned {

  /** People type these files, so a key that is missing, unknown or repeated is a slip. */
  private static final JsonMapper MAPPER =
      Json.MAPPER
          .rebuild()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
          .build();

  public static MachineJson of(Machine machine) {
    return new MachineJson(
        machine.name(),
        machine.description(),
        machine.cores(),
        machine.coresPerSocket(),
        machine.coreThroughput(),
        machine.lineBytes(),
        machine.nanos());
  }

  public static Machine parse(String file, String text) {
    if (text.isBlank()) {
      throw new UsageException(file + ": the file is empty");
    }
    try {
      return bind(MAPPER.readTree(text));
    } catch (JsonProcessingException e) {
      JsonLocation place = e.getLocation();
      throw new UsageException(
          "%s is not a machine file: line %s: %s"
              .formatted(file, place == null ? 1 : place.getLineNr(), JsonFaults.ofSyntax(e)),
          e);
    } catch (UsageException e) {
      throw new UsageException(file + ": " + e.getMessage(), e);
    }
  }

  public static Machine bind(JsonNode json) {
    if (json.path(KEY).asDouble() != CURRENT) {
      throw new UsageException(
          "a machine must have " + KEY + " " + CURRENT + ", which this jar reads");
    }
    JsonNode complete = json.deepCopy();
    if (complete.path("nanos") instanceof ObjectNode nanos) {
      // The first release had neither of these.
      List.of("reload", "atomicRun").forEach(key -> nanos.putIfAbsent(key, IntNode.valueOf(0)));
    }
    try {
      return MAPPER.treeToValue(complete, MachineJson.class).machine();
    } catch (JsonProcessingException e) {
      throw new UsageException(JsonFaults.ofContent(e), e);
    }
  }

  private Machine machine() {
    return new Machine(name, description, cores, coresPerSocket, coreThroughput, lineBytes, nanos);
  }
}
