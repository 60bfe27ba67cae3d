package org.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.lockbench.catalog.Catalog;
import picocli.CommandLine;

/** What a plug-in can do wrong in the runner's own JVM. */
@Timeout(120)
class BadPluginTest {
  private static final String DEADLINE = "lockbench.deadline";
  private static final String NAME = "unruly.name";
  private static final String PREDICT =
      "predict spinlock --variants unruly --cores 2 --threads 1 --forks 1 --iteration-ms 1 --out OUT";

  private static Path jar;

  @TempDir Path folder;
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @BeforeAll
  static void build(@TempDir Path shared) throws IOException {
    jar = UnrulyJar.buildIn(shared);
  }

  @AfterEach
  void forget() {
    List.of(UnrulyJar.CUE, DEADLINE, NAME, Catalog.PLUGINS_PROPERTY).forEach(System::clearProperty);
  }

  static Stream<String> linesThatTakePlugins() {
    Stream<String> commands =
        new CommandLine(Main.class)
            .getSubcommands().values().stream()
                .map(CommandLine::getCommandSpec)
                .filter(command -> command.optionsMap().containsKey(PluginOption.NAME))
                .map(each -> each.name() + (each.requiredArgs().isEmpty() ? "" : " pin"));
    return Stream.concat(commands, Stream.of("--quick", "PinBenchmark", "-l"));
  }

  @ParameterizedTest
  @MethodSource("linesThatTakePlugins")
  void everyCommandNamesTheJarThatCannotRegister(String line) throws IOException {
    assertThat(execute("register:error", line)).isEqualTo(2);
    assertOneLine("AssertionError: out of order", "Unruly.register");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          register:checked   | 2 | IOException: no disk  | list
          register:recursion | 2 | StackOverflowError    | list
          name:error         | 2 | AssertionError        | list
          variants:silence   | 2 | IllegalStateException | list --format json
          unlisted:error     | 1 | AssertionError        | run wild --variants rare
          workload:error     | 1 | cannot build wild     | run wild
          factory:refusal    | 2 | not today             | run spinlock
          factory:error      | 1 | spinlock/unruly       | run spinlock
          factory:checked    | 1 | IOException: no disk  | noise spinlock --variant unruly
          factory:recursion  | 1 | StackOverflowError    | profile spinlock --variants unruly
          factory:silence    | 1 | IllegalStateException | predict spinlock
          factory:error      | 1 | AssertionError        | SpinlockBenchmark -p variant=unruly
          factory:error      | 1 | spinlock/unruly       | layout
          operation:error    | 1 | AssertionError        | PREDICT
          simulation:error   | 1 | AssertionError        | PREDICT
          simulation:checked | 1 | IOException: no disk  | PREDICT
          """)
  void whateverIsThrownGetsOneLine(String cue, int exitCode, String cause, String line)
      throws IOException {
    assertThat(execute(cue, line)).isEqualTo(exitCode);
    assertOneLine(cause, "Unruly.misbehave");
  }

  @ParameterizedTest
  @CsvSource({
    "register, 2, list",
    "factory, 1, run spinlock --variants unruly",
    "operation, 1, PREDICT",
    "simulation, 1, PREDICT"
  })
  void aLoopMeetsItsDeadline(String place, int exitCode, String line) throws IOException {
    // On a loaded machine, a short deadline passes before the plug-in has got as far as its loop.
    for (int seconds = 1; ; seconds *= 4) {
      System.setProperty(DEADLINE, Integer.toString(seconds));
      int actual = execute(place + ":loop", line);
      if (Files.readString(details()).contains("Unruly.loopWhile") || seconds > 4) {
        assertThat(actual).isEqualTo(exitCode);
        assertOneLine("hung, and was given up after " + seconds + " s", "Unruly.loopWhile");
        return;
      }
      Files.delete(details());
      err.getBuffer().setLength(0);
    }
  }

  @Test
  void aPluginThatTakesABuiltInNameIsAnnouncedOnce() {
    System.setProperty(NAME, "ttas");
    assertThat(execute("", "list spinlock")).isZero();
    assertThat(err.toString().lines())
        .singleElement()
        .asString()
        .contains("'ttas'", jar.toString());
  }

  @Test
  void aUsersBadValueIsNotBlamedOnThePlugin() {
    assertThat(execute("", "run spinlock --variants unruly --param holdTime=-1")).isEqualTo(2);
    assertThat(err.toString()).contains("holdTime must be").doesNotContain(jar.toString());
  }

  @Test
  void completionOffersThePluginsNames() {
    assertThat(execute("", "completion")).isZero();
    assertThat(out.toString()).contains("\"unruly\"", "\"wild\"");
  }

  private int execute(String cue, String line) {
    System.setProperty(UnrulyJar.CUE, cue);
    String run = folder.resolve("run" + System.getProperty(DEADLINE, "")).toString();
    Stream<String> words =
        Stream.of(line.replace("PREDICT", PREDICT).split(" "))
            .map(word -> word.equals("OUT") ? run : word);
    return Main.execute(
        new PrintWriter(out, true),
        new PrintWriter(err, true),
        Stream.concat(words, Stream.of("--plugin", jar.toString())).toArray(String[]::new));
  }

  private void assertOneLine(String cause, String frame) throws IOException {
    assertThat(err.toString().lines().filter(line -> !line.matches("Predicting .*|.* left")))
        .singleElement()
        .asString()
        .startsWith("error: ")
        .contains(jar.toString(), cause);
    assertThat(out.toString()).isEmpty();
    assertThat(details()).content().contains(frame);
    Files.delete(details());
  }

  private Path details() {
    assertThat(err.toString()).contains("(see ");
    return Path.of(err.toString().replaceFirst("(?s).*\\(see (.*)\\)\\s*", "$1"));
  }
}
