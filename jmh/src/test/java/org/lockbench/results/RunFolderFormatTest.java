package org.lockbench.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Users keep their runs, so {@code run-v1} is never edited: a new format gets a new folder. */
class RunFolderFormatTest {
  @TempDir Path folder;

  @Test
  void opensVersionOne() {
    ResultSet run = ResultSet.read(Fixtures.path("run-v1"));
    assertThat(run.rows())
        .extracting(row -> row.primary().score())
        .containsExactly(20.0, 10.0, 20.0, 5.0);
    assertThat(run.rows())
        .extracting(Result::oversubscribed)
        .containsExactly(false, true, false, true);
    assertThat(run.host())
        .isEqualTo(
            new Host(
                "0.1.0",
                "Example CPU",
                2,
                2,
                64,
                "Linux amd64",
                "6.1.0",
                "17.0.15",
                "OpenJDK 64-Bit Server VM",
                List.of("-XX:+UseG1GC"),
                0.1));
    assertThat(run.run().subjects().values())
        .containsExactly(new RunNotes.Subject("pin", "spinlock", List.of("spinlock", "cas")));
    assertThat(run.published().experiments().get(0).builds().get(1).figures())
        .contains(new Published.Figure(8, 750));
    assertThat(run.warnings()).isEmpty();
  }

  @Test
  void findsTheHostOfOneFileOrSubject() {
    for (String part : List.of("run-v1/pin", "run-v1/pin/cas.json", "run-v1/pin/cas.csv")) {
      assertThat(ResultSet.read(Fixtures.path(part)).host().cpu()).isEqualTo("Example CPU");
    }
  }

  @Test
  void refusesANewerFormat() throws IOException {
    Fixtures.run(folder, "\"formatVersion\": 1", "\"formatVersion\": 2");
    assertThatThrownBy(() -> ResultSet.read(folder)).hasMessageContaining("use a newer lockbench");
  }

  @Test
  void doesNotPassOverADamagedResult() throws IOException {
    Fixtures.run(folder, "", "");
    Files.writeString(folder.resolve("pin/cas.json"), "");
    assertThatThrownBy(() -> ResultSet.read(folder))
        .hasMessageContaining("cas.json, line 1: the file is empty");
  }

  @ParameterizedTest
  @ValueSource(strings = {"run.json", "host.json"})
  void warnsOfARunsFileThatIsEmpty(String name) throws IOException {
    Files.writeString(Fixtures.run(folder, "", "").resolve(name), "");
    assertThat(ResultSet.read(folder.resolve("pin")).warnings())
        .singleElement()
        .asString()
        .contains(name + " is empty");
  }

  @ParameterizedTest
  @ValueSource(strings = {"run.json", "host.json", "published.json"})
  void aVariantMayHaveTheNameOfARunsFile(String name) throws IOException {
    Path pin = Fixtures.run(folder, "", "").resolve("pin");
    Files.move(pin.resolve("cas.json"), pin.resolve(name));
    assertThat(ResultSet.read(pin).rows()).hasSize(4);
    assertThat(ResultSet.read(folder).rows()).hasSize(4);
  }

  @Test
  void ignoresOtherToolsFilesOfTheSameNames() throws IOException {
    Files.writeString(folder.resolve("run.json"), "[1, 2]");
    Files.writeString(folder.resolve("host.json"), "{\"cpu\": {\"limit\": 2}}");
    Files.copy(Fixtures.path("maps.json"), folder.resolve("maps.json"));
    assertThat(ResultSet.read(folder.resolve("maps.json")).host()).isNull();
    assertThat(ResultSet.read(folder).rows()).hasSize(4);
  }
}
