package org.lockbench.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MachineFileTest {
  /** Files like this one are in users' hands, so it must load for ever. */
  private static final String VERSION_1 =
      """
      {"formatVersion": 1, "name": "mine", "description": "", "cores": 6, "coresPerSocket": 4,
       "coreThroughput": [1, 1.3], "lineBytes": 64,
       "nanos": {"workUnit": 1.7, "access": 1, "atomic": 6, "pause": 30, "transfer": 60,
                 "remoteTransfer": 130, "copy": 15, "keep": 40, "post": 1500, "wake": 6000,
                 "contextSwitch": 2000, "timeSlice": 3000000}}
      """;

  @TempDir Path folder;

  private Machine load(String text) throws IOException {
    return MachineFile.load(Files.writeString(folder.resolve("mine.json"), text).toString());
  }

  @Test
  void readsVersion1() throws IOException {
    Machine machine = load(VERSION_1);
    assertThat(machine.summary()).isEqualTo("mine, 6 cores (12 hardware threads) on 2 sockets");
    assertThat(machine.nanos().wake()).isEqualTo(6000);
  }

  @ParameterizedTest
  @ValueSource(strings = {"windows-1252", "UTF-16", "x-UTF-16LE-BOM"})
  void readsWhatAWindowsEditorSaved(String charset) throws IOException {
    String text = VERSION_1.replace("mine", "Zoë").replace("\"cores\": 6", "\"cores\": 6.0");
    Path file = Files.writeString(folder.resolve("saved.json"), text, Charset.forName(charset));
    assertThat(MachineFile.load(file.toString()).summary()).startsWith("Zoë, 6 cores");
  }

  @Test
  void saysThatAFileIsEmpty() {
    assertThatIllegalArgumentException().isThrownBy(() -> load("")).withMessageContaining("empty");
  }

  @Test
  void shippedMachinesSurviveBeingWritten() throws IOException {
    for (String name : MachineFile.SHIPPED) {
      Machine machine = MachineFile.load(name);
      assertThat(machine.name()).isEqualTo(name);
      assertThat(load(MachineFile.toJson(machine).toString())).isEqualTo(machine);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "formatVersion": 1 | "formatVersion": 2     | formatVersion 1
          "cores": 6         | "cores": 0             | cores must be from 1 to 1024, not 0
          "cores": 6         | "cores": 6.5           | 'cores' is missing, or has the wrong type
          "cores": 6         | "cores": 6, "cores": 7 | Duplicate field 'cores'
          "cores": 6         | "cores": 6, "ram": 7   | unknown key 'ram'
          "copy": 15,        | ''                     | 'nanos.copy' is missing
          "copy": 15         | "copy": null           | 'nanos.copy' is missing
          "copy": 15         | "copy": -1             | nanos.copy must be from 0
          "pause": 30        | "pause": 0             | nanos.pause must be from 0.01
          "name": "mine",    | ''                     | 'name' is missing
          [1, 1.3]           | [1, 2.5]               | entry 2 must be from 1 to 2
          [1, 1.3]           | []                     | the length of coreThroughput
          "lineBytes": 64    | "lineBytes": 48        | lineBytes must be 64 or 128
          3000000}}          | 3000000                | is not a machine file
          3000000}}          | 3000000,}}             | a comma too many
          3000000}}          | 3000000}} {}           | more follows after the end
          "copy": 15,        | "copy": 15, // a guess | JSON allows no comments
          "copy": 15         | “copy”: 15             | straight double quotes
          """,
      quoteCharacter = '`')
  void namesTheFaultInAFile(String good, String bad, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> load(VERSION_1.replace(good, bad.replace("''", ""))))
        .withMessageContainingAll("mine.json", message);
  }

  @Test
  void anUnknownNameListsTheShippedOnes() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> MachineFile.load("power6"))
        .withMessageContainingAll("power6", "power7");
  }
}
