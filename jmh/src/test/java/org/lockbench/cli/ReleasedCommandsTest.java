package org.lockbench.cli;

import static java.util.Arrays.asList;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;

/** A script that was written against a release keeps working. */
@Timeout(300)
class ReleasedCommandsTest {
  private static final String RELEASES = "org.lockbench.cli.Released#all";

  @ParameterizedTest
  @MethodSource(RELEASES)
  void everyCommandTakesItsFlags(Released release) throws IOException {
    CommandLine main = new CommandLine(Main.class);
    for (String[] line : release.table("flags.csv")) {
      String name = line[0];
      String flag = line[1];
      CommandLine command = name.isEmpty() ? main : main.getSubcommands().get(name);
      assertThat(command).as("the command %s", name).isNotNull();
      ArgSpec today = find(command.getCommandSpec(), flag);
      assertThat(today).as("%s %s", name, flag).isNotNull();
      assertThat(today.arity().min())
          .as("the fewest values of %s %s", name, flag)
          .isLessThanOrEqualTo(Integer.parseInt(line[2]));
      assertThat(today.arity().max())
          .as("the most values of %s %s", name, flag)
          .isGreaterThanOrEqualTo(Integer.parseInt(line[3]));
    }
  }

  private static ArgSpec find(CommandSpec command, String flag) {
    return flag.equals("ARGUMENT")
        ? command.positionalParameters().stream().findFirst().orElse(null)
        : command.optionsMap().get(flag);
  }

  @ParameterizedTest
  @MethodSource(RELEASES)
  void everySubjectHasItsVariantsAndParameters(Released release) throws IOException {
    Map<String, JsonNode> today =
        Released.jsonOf("list", "--format", "json")
            .valueStream()
            .collect(toMap(subject -> subject.path("subject").asText(), subject -> subject));
    for (String[] line : release.table("names.csv")) {
      assertThat(today).containsKey(line[0]);
      JsonNode subject = today.get(line[0]);
      assertThat(subject.path("benchmark").asText()).isEqualTo(line[1]);
      assertThat(names(subject, "variants")).as(line[0]).containsAll(asList(line[2].split(" ")));
      assertThat(names(subject, "parameters")).as(line[0]).containsAll(asList(line[3].split(" ")));
    }
  }

  private static List<String> names(JsonNode subject, String key) {
    return subject.path(key).findValuesAsText("name");
  }

  @ParameterizedTest
  @MethodSource(RELEASES)
  void listAndLayoutKeepTheirKeys(Released release) throws IOException {
    for (String command : List.of("list", "layout")) {
      StoredJson.assertKeepsKeys(
          Released.jsonOf(command, "--format", "json"),
          Released.json(release.path(command + ".json")));
    }
  }

  /** A word that begins with @ names a sample of the first release. */
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          0, --help
          0, --version
          0, help run
          0, list pin --format text
          0, diff @run --by variant --format text
          0, diff @run --by variant --format markdown
          0, diff @run --by variant --format csv
          0, diff @run @run --same-within 10
          0, diff @predict/pin/spinlock.json @predict/pin/cas.json --fail-on-regression 5
          1, diff @predict/pin/cas.json @predict/pin/spinlock.json --fail-on-regression 5
          1, diff @predict --by variant --baseline cas --fail-on-regression 5
          2, diff @run @missing
          2, diff @run @machine.json
          2, report @run
          2, list nope
          2, run pin --nope
          2, run pin --variants nope
          2, run --resume @missing
          2, reproduce nope
          2, profile nope
          2, predict pin --machine @list.json
          2, calibrate --out @machine.json
          2, PinBenchmark -p variant=nope
          """)
  void exitCodesKeepTheirMeaning(int exitCode, String line) {
    Released first = new Released("0.1.0");
    Released.execute(
        exitCode,
        Stream.of(line.split(" "))
            .map(word -> word.startsWith("@") ? first.path(word.substring(1)).toString() : word)
            .toArray());
  }
}
