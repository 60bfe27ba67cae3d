package org.lockbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
@EnabledOnOs(value = OS.LINUX, disabledReason = "needs a recent bash")
class CompletionTest {
  private static Path script;

  @BeforeAll
  static void write(@TempDir Path folder) throws IOException {
    script = Files.writeString(folder.resolve("completion.sh"), Released.execute(0, "completion"));
  }

  @ParameterizedTest
  @CsvSource({
    "pred, predict",
    "run lwl, lwlock",
    "profile pgx, pgxact",
    "run pin --vari, --variants",
    "run pin --variants cas-ba, cas-backoff",
    "predict pin --param think, thinkTime=",
    "diff --format mark, markdown"
  })
  void bashCompletes(String typed, String offered) throws Exception {
    String pressTab =
        "COMP_LINE=\"lockbench $1\"; COMP_WORDS=($COMP_LINE); COMP_CWORD=$((${#COMP_WORDS[@]} - 1));"
            + " _complete_lockbench; printf '%s\\n' \"${COMPREPLY[@]}\"";
    assertThat(bash(pressTab, typed).lines()).contains(offered);
  }

  @Test
  void theCommandThatItDefinesRuns() throws Exception {
    assertThat(bash("cd / && lockbench \"$1\"", "--version")).startsWith("lockbench ");
  }

  private static String bash(String commands, String argument) throws Exception {
    Process bash =
        new ProcessBuilder("bash", "-c", "source \"$0\"; " + commands, script.toString(), argument)
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    String output = new String(bash.getInputStream().readAllBytes(), UTF_8);
    assertThat(bash.waitFor()).isZero();
    return output;
  }
}
