package org.lockbench.model;

import static com.fasterxml.jackson.databind.DeserializationFeature.ACCEPT_FLOAT_AS_INT;
import static com.fasterxml.jackson.databind.DeserializationFeature.FAIL_ON_TRAILING_TOKENS;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.lockbench.internal.UsageException;

/** Machines as JSON. Every fault in one is an {@link IllegalArgumentException} that names it. */
public final class MachineFile {
  public static final String DEFAULT = "generic";
  public static final List<String> SHIPPED =
      List.of(DEFAULT, "power7", "power8", "xeon-32", "xeon-60", "xeon-64");

  private static final String VERSION_KEY = "formatVersion";
  private static final int VERSION = 1;
  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(FAIL_ON_TRAILING_TOKENS)
          .disable(ACCEPT_FLOAT_AS_INT)
          .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
          .build();

  private MachineFile() {}

  /** A shipped machine by its name, or else a file. */
  public static Machine load(String nameOrFile) {
    boolean shipped = SHIPPED.contains(nameOrFile);
    if (!shipped && !Files.isRegularFile(Path.of(nameOrFile))) {
      throw new UsageException(
          "no machine '%s'; give a file, or one of %s"
              .formatted(nameOrFile, String.join(", ", SHIPPED)));
    }
    try (InputStream in =
        shipped
            ? MachineFile.class.getResourceAsStream(nameOrFile + ".json")
            : Files.newInputStream(Path.of(nameOrFile))) {
      return fromJson(MAPPER.readTree(in));
    } catch (JsonProcessingException e) {
      throw new UsageException(nameOrFile + " is not a machine file: " + e.getOriginalMessage(), e);
    } catch (IOException e) {
      throw new UsageException("cannot read " + nameOrFile + ": " + e, e);
    } catch (IllegalArgumentException e) {
      throw new UsageException(nameOrFile + ": " + e.getMessage(), e);
    }
  }

  public static Machine fromJson(JsonNode json) {
    if (!(json instanceof ObjectNode object) || json.path(VERSION_KEY).asDouble() != VERSION) {
      throw new UsageException(
          "a machine must have " + VERSION_KEY + " " + VERSION + ", which this jar reads");
    }
    try {
      return MAPPER.treeToValue(object.deepCopy().without(VERSION_KEY), Machine.class);
    } catch (JsonProcessingException e) {
      throw new UsageException(explain(e), e);
    }
  }

  public static ObjectNode toJson(Machine machine) {
    ObjectNode fields = MAPPER.valueToTree(machine);
    return MAPPER.createObjectNode().put(VERSION_KEY, VERSION).setAll(fields);
  }

  private static String explain(JsonProcessingException e) {
    if (e.getCause() instanceof IllegalArgumentException outOfRange) {
      return String.valueOf(outOfRange.getMessage());
    }
    List<JsonMappingException.Reference> path =
        e instanceof JsonMappingException mapping ? mapping.getPath() : List.of();
    String key =
        path.stream()
            .filter(step -> step.getFieldName() != null)
            .map(JsonMappingException.Reference::getFieldName)
            .collect(joining("."));
    return e instanceof UnrecognizedPropertyException
        ? "unknown key '" + key + "'"
        : "'" + key + "' is missing, or has the wrong type";
  }
}
