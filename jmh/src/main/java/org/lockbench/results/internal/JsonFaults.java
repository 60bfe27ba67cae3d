package org.lockbench.results.internal;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.exc.ValueInstantiationException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lockbench.results.UnusableInputException;

/** Puts Jackson's complaints in terms of the user's file, and not of our classes. */
public final class JsonFaults {
  private static final Pattern UNEXPECTED = Pattern.compile("Unexpected character \\('(.)'");

  private JsonFaults() {}

  /** For text that is not JSON. */
  public static UnusableInputException ofSyntax(
      String file, JsonProcessingException failure, @Nullable JsonLocation place) {
    return FileText.faultAt(file, place == null ? 1 : place.getLineNr(), ofSyntax(failure));
  }

  public static String ofSyntax(JsonProcessingException failure) {
    String message = String.valueOf(failure.getOriginalMessage());
    if (failure instanceof JsonEOFException || message.contains("end-of-input")) {
      return "the JSON is cut off";
    }
    if (failure instanceof StreamConstraintsException && message.contains("nesting")) {
      return "the JSON is nested deeper than the limit of " + Limits.JSON_DEPTH + " levels";
    }
    if (message.startsWith("Trailing token")) {
      return "more follows after the end of the JSON";
    }
    // Jackson's advice on its own settings follows the first colon or bracketed source.
    return "invalid JSON: "
        + message.replaceFirst("(?s)(: | \\(for |, from `).*", "")
        + hint(message);
  }

  /** For the slips that people make when they type or paste JSON. */
  private static String hint(String message) {
    Matcher unexpected = UNEXPECTED.matcher(message);
    return switch (unexpected.lookingAt() ? unexpected.group(1) : "") {
      case "]", "}" -> "; is there a comma too many before it?";
      case "/", "#" -> "; JSON allows no comments";
      case "`" -> "; remove the Markdown fence";
      case "“", "”", "'" -> "; JSON needs straight double quotes";
      default -> "";
    };
  }

  /** For JSON that does not fit its record. */
  public static String ofContent(JsonProcessingException failure) {
    if (failure instanceof ValueInstantiationException && failure.getCause() != null) {
      return String.valueOf(failure.getCause().getMessage());
    }
    return failure instanceof UnrecognizedPropertyException
        ? "unknown key '" + key(failure) + "'"
        : "'" + key(failure) + "' is missing, or has the wrong type";
  }

  /** Such as {@code cells[2].threads}. */
  static String key(JsonProcessingException failure) {
    if (!(failure instanceof JsonMappingException mapping)) {
      return "";
    }
    return mapping.getPath().stream()
        .map(step -> step.getIndex() < 0 ? "." + step.getFieldName() : "[" + step.getIndex() + "]")
        .collect(joining())
        .replaceFirst("^\\.", "");
  }
}
