package org.lockbench.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

/** A script that was written against a release's {@code checks.jar} keeps working. */
class ReleasedFlagsTest {
  private final CommandLine command = new CommandLine(new Verify());

  static List<String> versions() throws IOException {
    return Files.readAllLines(Path.of("../.ci/releases")).stream()
        .filter(line -> !line.isBlank() && !line.startsWith("#"))
        .map(line -> line.split(" ", -1)[0])
        .toList();
  }

  @ParameterizedTest
  @MethodSource("versions")
  void everyFlagIsTaken(String version) throws IOException {
    List<String> lines =
        Files.readAllLines(Path.of("src/test/resources/releases", version, "flags.csv"));
    assertThat(lines).hasSizeGreaterThan(1);
    for (String line : lines.subList(1, lines.size())) {
      String[] cells = line.split(",", -1);
      String flag = cells[1];
      OptionSpec today = command.getCommandSpec().optionsMap().get(flag);
      assertThat(today).as(flag).isNotNull();
      assertThat(today.arity().min()).as(flag).isLessThanOrEqualTo(Integer.parseInt(cells[2]));
      assertThat(today.arity().max()).as(flag).isGreaterThanOrEqualTo(Integer.parseInt(cells[3]));
    }
  }

  /** A check that passes or fails needs the packaged jar: see {@code PluginIT}. */
  @ParameterizedTest
  @CsvSource({"0, --help", "2, --nope", "2, --subject=nope", "2, --plugin=missing.jar"})
  void exitCodesKeepTheirMeaning(int exitCode, String argument) {
    PrintWriter ignored = new PrintWriter(Writer.nullWriter());
    assertThat(command.setOut(ignored).setErr(ignored).execute(argument)).isEqualTo(exitCode);
  }
}
