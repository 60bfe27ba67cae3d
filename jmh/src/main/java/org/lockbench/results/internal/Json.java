package org.lockbench.results.internal;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.Optional;
import org.lockbench.results.UnusableInputException;

/**
 * Jackson as all our formats use it: with limits, and with errors of one line. A file that cannot
 * be read gives an {@link UnusableInputException}.
 */
public final class Json {
  public static final JsonMapper MAPPER =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxNestingDepth(Limits.JSON_DEPTH).build())
                  // Python writes a bare NaN, and JMH leaves tabs in parameters unescaped.
                  .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                  .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
                  .build())
          // A format may gain keys without a new version.
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .defaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL))
          .addModule(WholeNumbers.module())
          .build();

  private Json() {}

  /** A record or a tree as the text of a file. */
  public static String text(Object content) {
    return MAPPER.valueToTree(content).toPrettyString() + "\n";
  }

  public static JsonNode read(Path file) {
    try {
      return MAPPER.readTree(FileText.read(file));
    } catch (JsonProcessingException e) {
      throw JsonFaults.ofSyntax(file.toString(), e, e.getLocation());
    }
  }

  /** Empty for a file that is missing, empty or cut. */
  public static Optional<JsonNode> readIfWhole(Path file) {
    try {
      return Optional.of(read(file)).filter(JsonNode::isContainerNode);
    } catch (UnusableInputException missingOrDamaged) {
      return Optional.empty();
    }
  }

  /** Reads one of our own files, unless a later release wrote it in a newer format. */
  static <T extends Versioned> T read(Path file, Class<T> format) {
    return bind(file, read(file), format);
  }

  /** The text to replace a file with. It keeps the keys that a later release may have added. */
  static String textReplacing(Path file, Versioned content) {
    if (!(readIfWhole(file).orElse(null) instanceof ObjectNode stored)) {
      return text(content);
    }
    JsonNode known = MAPPER.valueToTree(bind(file, stored, content.getClass()));
    JsonNode wanted = MAPPER.valueToTree(content);
    wanted
        .propertyStream()
        .filter(entry -> !entry.getValue().equals(known.get(entry.getKey())))
        .forEach(changed -> stored.set(changed.getKey(), changed.getValue()));
    return text(stored);
  }

  private static <T extends Versioned> T bind(Path file, JsonNode root, Class<T> format) {
    if (!root.isObject()) {
      throw new UnusableInputException(
          file + (root.isMissingNode() ? ": the file is empty" : ": expected a JSON object"));
    }
    JsonNode version = root.path(Versioned.KEY);
    if (version.asDouble(Versioned.CURRENT) > Versioned.CURRENT) {
      throw new UnusableInputException(
          "%s: format version %s is newer than this lockbench reads (%s); use a newer lockbench"
              .formatted(file, version.asText(), Versioned.CURRENT));
    }
    try {
      return MAPPER.treeToValue(root, format);
    } catch (JsonProcessingException e) {
      throw new UnusableInputException(file + ": " + JsonFaults.ofContent(e));
    }
  }
}
