package org.lockbench.results;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lockbench.results.internal.HostJson;
import org.lockbench.results.internal.Json;
import org.lockbench.results.internal.JsonRows;
import org.lockbench.results.internal.RunJson;

class OwnFormatsTest {
  /** Every key, spelt out here so that renaming a record's component fails a test. */
  private static final String RUN =
      """
      {"formatVersion": 1, "command": "tour", "quick": false, "forks": 6, "iterationMillis": 200,
       "latency": true, "seed": 7,
       "subjects": [{"name": "pin", "benchmark": "a.PinBenchmark", "baseline": "spinlock",
         "variants": ["spinlock"], "description": "Café", "defaults": {"z": "1", "a": "2"},
         "change": "uses CAS", "condition": "The pool is small."}],
       "cells": [{"folder": "pin", "file": "spinlock", "subject": "pin", "threads": 2,
         "params": {"variant": "spinlock", "a": "05"}}],
       "code": "179e9657", "plugins": ["mine.jar"],
       "host": {"formatVersion": 1, "lockbenchVersion": "0.2.0", "cpu": null, "physicalCores": 2,
         "logicalCpus": 4, "cacheLineBytes": 64, "os": "Linux", "kernel": "6", "jdk": "17",
         "vm": "Server", "jvmFlags": ["-Xmx2g"], "loadAverage": 0.5},
       "machines": {"pin": {"cores": 4}},
       "sequential": false, "method": "paired", "untilDecided": false, "budgetMillis": null,
       "commandLine": "", "placement": {"policy": "compact", "cpus": [2, 0]},
       "spentMillis": 1234, "warnings": ["busy"]}
      """;

  @TempDir Path folder;

  private Path saved(String text, Charset charset) throws IOException {
    return Files.writeString(folder.resolve(RunJson.FILE_NAME), text, charset);
  }

  private RunJson read(String text) throws IOException {
    return RunJson.read(saved(text, UTF_8));
  }

  @Test
  void everyKeyIsWrittenAsItWasRead() throws IOException {
    assertThat(Json.text(read(RUN))).isEqualTo(Json.text(Json.MAPPER.readTree(RUN)));
  }

  @Test
  void rewritingKeepsTheKeysOfALaterRelease() throws IOException {
    Path file =
        saved(
            RUN.replace("\"seed\"", "\"later\": 1, \"seed\"")
                .replace("\"file\"", "\"later\": 2, \"file\""),
            UTF_8);
    RunJson run = RunJson.read(file);
    RunJson more =
        new RunJson(run.plan().withForks(9), run.origin(), run.conduct(), run.progress());

    JsonNode written = Json.MAPPER.readTree(more.textReplacing(file));
    assertThat(List.of("/forks", "/later", "/cells/0/later"))
        .map(key -> written.at(key).asInt())
        .containsExactly(9, 1, 2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
  void aByteOrderMarkNamesTheEncoding(String charset) throws IOException {
    assertThat(RunJson.read(saved("\uFEFF" + RUN, Charset.forName(charset)))).isEqualTo(read(RUN));
  }

  @ParameterizedTest
  @ValueSource(strings = {"6.0", "\"6\"", "6e0"})
  void aCountMayBeSpeltInOtherWays(String six) throws IOException {
    assertThat(read(RUN.replace("\"forks\": 6", "\"forks\": " + six))).isEqualTo(read(RUN));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          "threads": 2    | "threads": 2.5   | 'cells[0].threads' is missing, or has the wrong type
          "quick": false  | "quick": "maybe" | 'quick' is missing, or has the wrong type
          ["busy"]        | [null]           | 'warnings[0]' is missing
          "logicalCpus": 4| "logicalCpus": []| 'host.logicalCpus' is missing
          ["busy"]}       | ["busy"          | the JSON is cut off
          1, "command"    | 2, "command"     | use a newer lockbench
          """)
  void damageIsNamed(String good, String bad, String cause) {
    assertThatThrownBy(() -> read(RUN.replace(good, bad)))
        .isInstanceOf(UnusableInputException.class)
        .hasMessageContainingAll(RunJson.FILE_NAME, cause);
  }

  @Test
  void onlyAKnownFactThatBearsOnSpeedIsAChangeOfHost() throws IOException {
    HostJson host = read(RUN).origin().host();
    String harmless = RUN.replace("0.5", "3.0").replace("\"cpu\": null", "\"cpu\": \"Xeon\"");

    assertThat(host.changeTo(read(harmless).origin().host())).isEmpty();
    assertThat(host.changeTo(read(RUN.replace("\"17\"", "\"25\"")).origin().host()))
        .contains("jdk was \"17\" and is now \"25\"");
  }

  @Test
  void publishedFiguresSayWhatTheyLack() throws IOException {
    Fixtures.run(folder, "\"credit\"", "\"thanks\"");
    assertThatThrownBy(() -> ResultSet.read(folder))
        .hasMessageContainingAll(Published.FILE_NAME, "'credit' is missing");
  }

  @Test
  void aUsersOwnNotesInAMeasuredRowDoNoHarm() {
    String row =
        """
        {"benchmark": "a.B.c", "mode": "thrpt", "machine": {"rack": 4}, "hotLines": 3,
         "primaryMetric": {"score": 2, "scoreUnit": "ops/s"}}
        """;
    assertThat(JsonRows.parse(row)).map(read -> read.primary().score()).containsExactly(2.0);
  }
}
