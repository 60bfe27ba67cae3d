package org.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lockbench.catalog.Catalog;

/** The command lines that end before anything is measured. */
@Timeout(120)
class UsageTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @AfterEach
  void forgetPlugins() {
    System.clearProperty(Catalog.PLUGINS_PROPERTY);
  }

  private int execute(String arguments) {
    return Main.execute(
        new PrintWriter(out, true), new PrintWriter(err, true), arguments.split(" ", -1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          run                                   | needs a subject; choose from spinlock,
          run nope                              | unknown subject 'nope'
          run pin --variants nope               | unknown pin variant 'nope'
          run pin --variants ,                  | unknown pin variant ','
          run pin --variants=                   | unknown pin variant ''
          run pin clog --variants cas           | names no variant of clog
          run pin --threads ,                   | --threads takes whole numbers
          run pin --threads 0                   | threads must be from 1
          run pin --forks 0                     | --forks must be from 1
          run pin --budget 5                    | a time with its unit
          run pin --budget 0s                   | --budget must be from 1s
          run pin --budget 999h                 | --budget must be from 1s
          run pin --budget 5m --forks 3         | give one
          run pin --budget 5m --quick           | give one
          run pin --budget 5m --unpaired        | give --forks instead
          run pin --virtual-threads --unpaired  | needs a paired run
          run pin --virtual-threads --cpus 0    | cannot be pinned
          run pin --param thinkTime=1,5us       | give every time its unit
          reproduce --think-time 1s             | or a time such as 200ns
          run pin --placement diagonal          | compact
          run pin --threads 8..2                | 8..2
          reproduce --predict --unpaired        | --predict measures nothing
          noise nope                            | unknown subject 'nope'
          noise pin --variant nope              | unknown pin variant 'nope'
          run pin --fokrs 2                     | did you mean --forks
          run pin --iteration-ms 0              | --iteration-ms must be from 1
          run pin --param nope=1                | unknown parameter 'nope'
          run pin --param thinkTime             | --param takes NAME=VALUE
          run pin --param thinkTime=1,x         | thinkTime must be a whole number
          run pin --param variant=cas           | with --variants
          run pin --out pom.xml                 | pom.xml is not a folder
          run pin --out src                     | is in the way
          run --resume src                      | holds no run.json
          --quick run pin                       | put the command first
          list --format xml                     | text or json
          list --plugin                         | needs the name of one jar
          profile pin --seconds 0               | --seconds must be from 1
          profile pin --variants ,              | unknown pin variant
          profile pin --param thinkTime=1,2     | one value for thinkTime
          profile pin --event lock              | --event
          rnu                                   | is no command and matches no benchmark
          pin                                   | is a subject; use `run pin`
          Pin(                                  | is no regular expression
          PinBenchmark -e Pin                   | excludes every
          PinBenchmark -zz                      | not a recognized option
          PinBenchmark -p varaint=cas           | unknown parameter 'varaint'
          PinBenchmark -p variant=nope          | unknown pin variant 'nope'
          PinBenchmark -jvmArgs -XX:+UseZGC     | need -XX:+UseG1GC
          PinBenchmark -rff nowhere/r.json      | its folder does not exist
          rnu pin --threads 2                   | did you mean run?
          help prdict                           | did you mean predict?
          lwlock                                | use `run lwlock`
          lwlock --threads 2                    | use `run lwlock`
          lwlok                                 | did you mean `run lwlock`?
          PinBenchmrak                          | did you mean PinBenchmark?
          Lwlock -zz                            | not a recognized option
          run lwlcok                            | did you mean lwlock?
          list PIN                              | did you mean pin?
          run pin --variants cas-bakoff         | did you mean cas-backoff?
          run sinval --param lwlock=atomc       | did you mean atomic?
          run pin --param thinktme=1            | did you mean thinkTime?
          -l (                                  | is no regular expression
          PinBenchmark -bm x                    | benchmark mode
          reproduce evction                     | did you mean eviction?
          run pin --thraeds=2                   | did you mean --threads?
          noise pin --format xml                | --format must be
          diff a b --same-within 1d             | below 100, not 1d
          diff a b --fail-on-regression 0x1p0   | below 100, not 0x1p0
          PinBenchmark -wm BULK                 | bulk warm-up
          """)
  void badUsageGetsOneLineAndExitCodeTwo(String arguments, String cause) {
    assertThat(execute(arguments)).isEqualTo(2);
    assertThat(err.toString().lines())
        .singleElement()
        .asString()
        .startsWith("error: ")
        .contains(cause);
    assertThat(out.toString()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"list --plugin ", "predict pin --machine ", "PinBenchmark -rff "})
  void aNameThatNoFileCanHaveIsBadUsage(String start) {
    badUsageGetsOneLineAndExitCodeTwo(start + "a\uD800b", "cannot name a file");
  }

  @ParameterizedTest
  @ValueSource(strings = {"run nope", "run pin --variants x", "frobnicate"})
  void aDifferentWordGetsNoGuess(String arguments) {
    assertThat(execute(arguments)).isEqualTo(2);
    assertThat(err.toString()).doesNotContain("did you mean");
  }

  @ParameterizedTest
  @CsvSource({
    "--help, Options of the tour",
    "run --help, --latency",
    "--help run, --latency",
    "help profile, --event",
    "--version, lockbench",
    "list pin, cas-backoff (after)",
    "list, --param thinkTime=50"
  })
  void helpAndListsFitAHundredColumns(String arguments, String expected) {
    assertThat(execute(arguments)).isZero();
    assertThat(out.toString()).contains(expected);
    assertThat(out.toString().lines()).allMatch(line -> line.length() <= 100);
  }

  @Test
  void theJsonListNamesEachSubjectsBeforeAndAfterAmongItsVariants() throws Exception {
    assertThat(execute("list --format json")).isZero();
    JsonNode subjects = new ObjectMapper().readTree(out.toString());
    assertThat(subjects).hasSameSizeAs(Catalog.load().subjects());
    for (JsonNode subject : subjects) {
      List<String> variants = subject.path("variants").findValuesAsText("name");
      assertThat(variants)
          .as(subject.path("subject").asText())
          .contains(subject.path("before").asText(), subject.path("after").asText());
    }
  }

  @ParameterizedTest
  @CsvSource({"90s, 90", "5m, 300", "5 min, 300", "1h30m, 5400", "1.5M, 90", "5m30s, 330"})
  void aBudgetIsReadAsPeopleTypeIt(String typed, long seconds) {
    assertThat(MethodOptions.parse("--budget", typed)).hasSeconds(seconds);
  }

  @Test
  void aVariantThatNeverSleepsIsSkippedWithTheReason() {
    int tooMany = Runtime.getRuntime().availableProcessors() + 1;
    assertThat(execute("PinBenchmark -p variant=cas -t " + tooMany)).isZero();
    assertThat(err.toString()).contains("without ever sleeping", "Nothing is left to measure");
  }
}
