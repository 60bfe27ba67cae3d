package org.lockbench.run;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.lockbench.internal.UsageException;

/** The JSON files of a run folder. */
final class Json {
  static final ObjectMapper MAPPER = new ObjectMapper();
  static final int FORMAT_VERSION = 1;

  private Json() {}

  static void write(Path file, JsonNode content) {
    WholeFiles.write(file, text(content));
  }

  static String text(JsonNode content) {
    return content.toPrettyString() + "\n";
  }

  /** Empty for a file that is missing, empty or cut. */
  static Optional<JsonNode> readIfWhole(Path file) {
    try {
      return Optional.of(read(file)).filter(JsonNode::isContainerNode);
    } catch (IllegalArgumentException missingOrDamaged) {
      return Optional.empty();
    }
  }

  static JsonNode read(Path file) {
    try {
      return MAPPER.readTree(Files.readAllBytes(file));
    } catch (JsonProcessingException e) {
      throw new UsageException(file + " is damaged: it is not whole JSON", e);
    } catch (IOException e) {
      throw new UsageException("cannot read " + file + ": " + WholeFiles.reason(e), e);
    }
  }

  static JsonNode readVersioned(Path file) {
    JsonNode content = read(file);
    if (content.path("formatVersion").asInt() != FORMAT_VERSION) {
      throw new UsageException(
          file + " does not have format version " + FORMAT_VERSION + ", which this jar reads");
    }
    return content;
  }
}
