package org.lockbench.compare.internal;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lockbench.results.internal.Json;
import org.lockbench.results.internal.Versioned;

/**
 * What {@code diff --format json} prints. Whatever is unknown or unbounded is null. Rows are made
 * as they are written, so that a large comparison is not in memory twice.
 */
public record DiffJson(
    Iterator<Row> rows,
    List<Mean> geometricMeans,
    Iterator<Unmatched> unmatched,
    List<String> warnings)
    implements Versioned {

  /** What was measured. */
  public record Identity(
      String benchmark, String mode, @Nullable Integer threads, Map<String, String> params) {}

  /** One candidate against its baseline. */
  public record Row(
      @JsonUnwrapped Identity identity,
      String baselineName,
      String candidateName,
      @Nullable Double baseline,
      @Nullable Double candidate,
      String unit,
      @Nullable Double speedup,
      List<@Nullable Double> interval,
      @Nullable Double p,
      String verdict,
      String test,
      int pairs,
      @Nullable Integer forksToSettle,
      boolean oversubscribed,
      boolean predicted,
      List<Counter> counters,
      @Nullable String metric,
      List<Secondary> secondaries) {}

  /** A member of a group, or an auxiliary counter's rate. */
  public record Secondary(
      String name,
      @Nullable Double baseline,
      @Nullable Double candidate,
      String unit,
      @Nullable Double speedup,
      List<@Nullable Double> interval,
      String verdict) {}

  /** A count for each operation that differs between the two. */
  public record Counter(
      String name,
      @Nullable Double baseline,
      @Nullable Double candidate,
      String unit,
      boolean magnitude) {}

  /** A candidate's speed-up over all the rows of one table. */
  @JsonPropertyOrder("class")
  public record Mean(
      @JsonProperty("class") String benchmarkClass,
      String mode,
      String baselineName,
      String candidateName,
      @Nullable Double speedup,
      boolean predicted) {}

  /** A row that found no partner. */
  public record Unmatched(
      @JsonUnwrapped Identity identity,
      boolean predicted,
      String source,
      String reason,
      boolean missing) {}

  /** In ASCII, which survives whatever encoding the console has. */
  public void write(PrintWriter out) {
    try {
      Json.MAPPER
          .writerWithDefaultPrettyPrinter()
          .with(JsonWriteFeature.ESCAPE_NON_ASCII)
          .without(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
          .writeValue(out, this);
    } catch (IOException e) {
      throw new UncheckedIOException("writing JSON", e);
    }
    out.print('\n');
  }
}
