package org.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.lockbench.cli.Jar.Outcome;
import org.lockbench.model.Machine;
import org.lockbench.model.MachineFile;

class CalibrateIT {
  @RegisterExtension final Jar jar = new Jar();

  @BeforeEach
  void copyJar(@TempDir Path folder) throws IOException {
    jar.copyInto(folder);
  }

  @Test
  void writesAMachineThatPredictAccepts() throws Exception {
    assumeTrue(Runtime.getRuntime().availableProcessors() >= 2, "it needs two CPUs");
    jar.withFlags("-XX:ActiveProcessorCount=2", "-Dlockbench.test.boutPatience=1")
        .run("calibrate --out local.json")
        .expect(0);
    JsonNode machine = jar.json("local.json");
    assertThat(machine.path("cores").asInt()).isEqualTo(2);
    assertThat(machine.at("/nanos/transfer").asDouble()).isPositive();

    jar.run("predict pin --machine local.json --variants cas --forks 1 --iteration-ms 1 --out run")
        .expect(0);
    assertThat(jar.json("run/pin/cas.json").findValuesAsText("threads")).containsExactly("1", "2");
  }

  @Test
  void saysWhatThreadsThatNeverMetCouldNotShow() throws Exception {
    Outcome outcome =
        jar.withFlags("-XX:ActiveProcessorCount=2", "-Dlockbench.test.boutPatience=0")
            .run("calibrate --out local.json");
    assertThat(outcome.expect(0).err()).contains("generic's: transfer, keep, atomicRun, wake");
    Machine.Costs costs = MachineFile.load(jar.file("local.json").toString()).nanos();
    assertThat(costs.transfer()).isEqualTo(MachineFile.load("generic").nanos().transfer());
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
