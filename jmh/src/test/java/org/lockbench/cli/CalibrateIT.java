package org.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.lockbench.cli.Jar.Outcome;

class CalibrateIT {
  @RegisterExtension final Jar jar = new Jar();

  @BeforeEach
  void copyJar(@TempDir Path folder) throws IOException {
    jar.copyInto(folder);
  }

  @Test
  void writesAMachineThatPredictAccepts() throws Exception {
    Outcome outcome = jar.withFlags("-XX:ActiveProcessorCount=2").run("calibrate --out local.json");
    assumeFalse(outcome.err().contains("did not run at once"), "it needs two idle CPUs");
    outcome.expect(0);
    assertThat(jar.json("local.json").path("cores").asInt()).isEqualTo(2);

    jar.run("predict pin --machine local.json --variants cas --forks 1 --iteration-ms 1 --out run")
        .expect(0);
    assertThat(jar.json("run/pin/cas.json").findValuesAsText("threads")).containsExactly("1", "2");
  }

  @Test
  void refusesOneCpuAndWritesNothing() throws Exception {
    Outcome outcome = jar.withFlags("-XX:ActiveProcessorCount=1").run("calibrate --out local.json");
    assertThat(outcome.expect(1).lastError()).contains("two CPUs");
    assertThat(jar.file("local.json")).doesNotExist();
  }

  @Test
  void keepsAnExistingFile() throws Exception {
    Files.writeString(jar.file("local.json"), "edited");
    assertThat(jar.run("calibrate --out local.json").expect(2).lastError()).contains("exists");
    assertThat(jar.file("local.json")).hasContent("edited");
  }
}
