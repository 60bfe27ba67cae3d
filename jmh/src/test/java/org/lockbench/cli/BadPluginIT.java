package org.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lockbench.cli.Jar.Outcome;

/** What a plug-in can do wrong in a fork, or to standard output. */
class BadPluginIT {
  private static final String JMH = "Spinlock -p variant=unruly -t 1 -f 1 -wi 0 -i 1 -r 5ms";
  private static final String BRIEFLY = " --threads 1 --forks 1 --iteration-ms 5 --out run";

  private static Path plugin;

  @TempDir Path folder;
  @RegisterExtension final Jar jar = new Jar();

  @BeforeAll
  static void build(@TempDir Path shared) throws IOException {
    plugin = UnrulyJar.buildIn(shared);
  }

  @BeforeEach
  void install() throws IOException {
    jar.copyInto(folder);
  }

  @Test
  void chatterStaysOutOfAList() throws Exception {
    Outcome list = run("chatter", "list --format json").expect(0);
    assertThat(list.err()).contains("chatter from register");
    assertThat(new ObjectMapper().readTree(list.out()).findValuesAsText("name")).contains("unruly");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "noise spinlock --variant unruly --format json" + BRIEFLY,
        JMH + " -rf json -rff run/r.json"
      })
  void aForksChatterStaysOutOfResults(String line) throws Exception {
    Files.createDirectory(jar.file("run"));
    Outcome outcome = run("chatter", line).expect(0);
    assertThat(outcome.err()).contains("chatter from factory", "chatter from operation");
    assertThat(outcome.out()).contains("SpinlockBenchmark").doesNotContain("chatter from");
    assertThat(jar.filesUnder("run"))
        .isNotEmpty()
        .allSatisfy(file -> assertThat(file).content().doesNotContain("chatter from"));
  }

  @Test
  void anErrorInAForkNamesTheJar() throws Exception {
    Outcome failed = run("operation:error", "run spinlock --variants unruly" + BRIEFLY).expect(1);
    assertThat(failed.lastError()).contains(plugin.toString(), "AssertionError", "failure.txt");
    assertThat(failed.err()).doesNotContain("Unruly.misbehave");
    assertThat(jar.file("run/failure.txt")).content().contains("Unruly.misbehave");
  }

  /** {@link MishapIT} has the hangs of a run, which has a folder for the thread dump. */
  @Test
  void aHangUnderJmhsFlagsPointsToTheChecks() throws Exception {
    jar.withFlags("-Dlockbench.deadline=4", "-Djava.io.tmpdir=" + folder);
    Outcome failed = run("operation:loop", JMH).expect(1);
    assertThat(failed.lastError())
        .contains("hung", "checks.jar --plugin " + plugin, "(see " + folder);
    assertThat(failed.out() + failed.err()).doesNotContain("Full thread dump");
  }

  private Outcome run(String cue, String line) throws Exception {
    return jar.withFlags("-D" + UnrulyJar.CUE + "=" + cue).run(line + " --plugin " + plugin);
  }
}
