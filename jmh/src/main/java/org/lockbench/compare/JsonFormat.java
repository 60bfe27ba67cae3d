package org.lockbench.compare;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Map;
import org.lockbench.results.Result;

/** A comparison for programs. Whatever is unknown or unbounded is null. */
final class JsonFormat {
  private static final int VERSION = 1;

  /** ASCII survives whatever encoding the console has. */
  private static final JsonFactory FACTORY =
      JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

  private final JsonGenerator json;

  private JsonFormat(JsonGenerator json) {
    this.json = json;
  }

  static String render(Comparison comparison) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = FACTORY.createGenerator(text).useDefaultPrettyPrinter()) {
      new JsonFormat(json).write(comparison);
    } catch (IOException e) {
      throw new UncheckedIOException("writing to a string", e);
    }
    return text + "\n";
  }

  private void write(Comparison comparison) throws IOException {
    json.writeStartObject();
    json.writeNumberField("formatVersion", VERSION);
    json.writeArrayFieldStart("rows");
    for (Row row : comparison.rows()) {
      row(row);
    }
    json.writeEndArray();
    json.writeArrayFieldStart("geometricMeans");
    for (Table table : comparison.tables()) {
      geometricMeans(table);
    }
    json.writeEndArray();
    json.writeArrayFieldStart("unmatched");
    for (Unmatched row : comparison.unmatched()) {
      json.writeStartObject();
      identity(row.result().benchmark(), row.result().threads(), row.result());
      json.writeBooleanField("predicted", row.result().predicted());
      json.writeStringField("source", row.source());
      json.writeStringField("reason", row.reason());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeArrayFieldStart("warnings");
    for (String warning : comparison.warnings()) {
      json.writeString(warning);
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private void row(Row row) throws IOException {
    Estimate estimate = row.estimate();
    json.writeStartObject();
    identity(row.benchmark(), row.threads(), row.candidate());
    json.writeStringField("baselineName", row.baselineName());
    json.writeStringField("candidateName", row.candidateName());
    number("baseline", row.baselineScore());
    number("candidate", row.candidateScore());
    json.writeStringField("unit", row.unit());
    number("speedup", estimate.speedup());
    json.writeArrayFieldStart("interval");
    number(estimate.low());
    number(estimate.high());
    json.writeEndArray();
    number("p", estimate.p());
    json.writeStringField("verdict", row.verdict().label());
    json.writeStringField("test", estimate.basis().label());
    json.writeNumberField("pairs", row.pairs().size());
    count("forksToSettle", row.forksToSettle().orElse(0));
    json.writeBooleanField("oversubscribed", row.oversubscribed());
    json.writeBooleanField("predicted", row.predicted());
    json.writeArrayFieldStart("counters");
    for (CounterChange counter : row.counters()) {
      json.writeStartObject();
      json.writeStringField("name", counter.name());
      number("baseline", counter.baseline());
      number("candidate", counter.candidate());
      json.writeStringField("unit", counter.unit());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private void geometricMeans(Table table) throws IOException {
    Row first = table.rows().get(0);
    for (Map.Entry<String, Double> mean : table.geometricMeans().entrySet()) {
      json.writeStartObject();
      json.writeStringField("class", first.pair().named().benchmarkClass());
      json.writeStringField("mode", first.pair().mode().label());
      json.writeStringField("baselineName", first.baselineName());
      json.writeStringField("candidateName", mean.getKey());
      number("speedup", mean.getValue());
      json.writeBooleanField("predicted", first.predicted());
      json.writeEndObject();
    }
  }

  private void identity(String benchmark, int threads, Result result) throws IOException {
    json.writeStringField("benchmark", benchmark);
    json.writeStringField("mode", result.mode().label());
    count("threads", threads);
    json.writeObjectFieldStart("params");
    for (Map.Entry<String, String> param : result.params().entrySet()) {
      json.writeStringField(param.getKey(), param.getValue());
    }
    json.writeEndObject();
  }

  private void count(String key, int count) throws IOException {
    json.writeFieldName(key);
    if (count > 0) {
      json.writeNumber(count);
    } else {
      json.writeNull();
    }
  }

  private void number(String key, double value) throws IOException {
    json.writeFieldName(key);
    number(value);
  }

  private void number(double value) throws IOException {
    if (Double.isFinite(value)) {
      json.writeNumber(value);
    } else {
      json.writeNull();
    }
  }
}
