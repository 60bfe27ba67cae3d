package org.lockbench.results;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.ValueInstantiationException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Jackson as every reader here uses it: with limits, and with errors of one line. */
final class Json {
  static final String VERSION_KEY = "formatVersion";
  static final int VERSION = 1;

  static final ObjectMapper MAPPER =
      new ObjectMapper(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxNestingDepth(Limits.JSON_DEPTH).build())
                  // Python writes a bare NaN, and JMH leaves tabs in parameters unescaped.
                  .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                  .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
                  .build())
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

  private Json() {}

  /** Reads one of our own files, unless a later release wrote it in a newer format. */
  static JsonNode readVersioned(Path file) {
    JsonNode root;
    try {
      root = MAPPER.readTree(FileText.read(file));
    } catch (JsonProcessingException e) {
      throw explain(file.toString(), e, e.getLocation());
    }
    if (!root.isObject()) {
      throw new UnusableInputException(file + ": expected a JSON object");
    }
    if (root.path(VERSION_KEY).asDouble(VERSION) > VERSION) {
      throw new UnusableInputException(
          "%s: format version %s is newer than this lockbench reads (%s); use a newer lockbench"
              .formatted(file, root.path(VERSION_KEY).asText(), VERSION));
    }
    return root;
  }

  static <T> T readVersioned(Path file, Class<T> type) {
    try {
      return MAPPER.treeToValue(readVersioned(file), type);
    } catch (JsonProcessingException e) {
      Throwable refusal = e instanceof ValueInstantiationException ? e.getCause() : null;
      throw new UnusableInputException(
          file + ": " + (refusal == null ? e.getOriginalMessage() : refusal.getMessage()));
    }
  }

  static UnusableInputException explain(
      String file, JsonProcessingException failure, @Nullable JsonLocation place) {
    String message = String.valueOf(failure.getOriginalMessage());
    String cause;
    if (failure instanceof JsonEOFException || message.contains("end-of-input")) {
      cause = "the JSON is cut off";
    } else if (failure instanceof StreamConstraintsException && message.contains("nesting")) {
      cause = "the JSON is nested deeper than the limit of " + Limits.JSON_DEPTH + " levels";
    } else {
      // Jackson's advice on its own settings follows the first colon or bracketed source.
      cause = "invalid JSON: " + message.replaceFirst("(?s)(: | \\(for |, from `).*", "");
    }
    return UnusableInputException.at(file, place == null ? 1 : place.getLineNr(), cause);
  }

  static List<String> strings(JsonNode array) {
    return array.valueStream().map(JsonNode::asText).toList();
  }
}
