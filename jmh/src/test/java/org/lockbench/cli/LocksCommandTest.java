package org.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lockbench.catalog.Catalog;
import org.lockbench.results.internal.Json;

@Timeout(120)
class LocksCommandTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @AfterEach
  void forgetPlugins() {
    System.clearProperty(Catalog.PLUGINS_PROPERTY);
    System.clearProperty(UnrulyJar.CUE);
  }

  private int locks(String arguments) {
    return Main.execute(
        new PrintWriter(out), new PrintWriter(err), ("locks " + arguments).split(" ", -1));
  }

  @Test
  void jsonKeepsTheRealServersCountApart() throws IOException {
    assertThat(locks("pgbench --variants pg17 --threads 1 --format json")).isZero();
    assertThat(Json.MAPPER.readTree(out.toString()).get("rows"))
        .filteredOn(row -> row.get("family").asText().equals("ProcArray"))
        .singleElement()
        .satisfies(LocksCommandTest::isTwoSnapshots);
  }

  private static void isTwoSnapshots(JsonNode row) {
    assertThat(row.get("variant").asText()).isEqualTo("pg17");
    assertThat(row.get("threads").asInt()).isOne();
    assertThat(row.get("mode").asText()).isEqualTo("shared");
    assertThat(row.get("perOperation").asDouble()).isEqualTo(2);
    assertThat(row.get("realServer")).hasToString("{\"release\":\"17\",\"perTransaction\":2.0}");
  }

  @Test
  void aPluginIsCountedAndItsFailureNamed(@TempDir Path folder) throws IOException {
    String line = "spinlock --variants unruly --threads 1 --plugin " + UnrulyJar.buildIn(folder);
    assertThat(locks(line)).isZero();
    assertThat(out.toString())
        .containsPattern("Spinlock +exclusive +1.000 +0.00%")
        .doesNotContain("Real");
    System.setProperty(UnrulyJar.CUE, "operation:refusal");
    assertThat(locks(line)).isOne();
    assertThat(err.toString()).containsPattern("error: spinlock/unruly on 1 thread .*not today");
  }

  @ParameterizedTest
  @CsvSource({
    "nope, unknown subject",
    "pin --seconds 0, --seconds must be from 1",
    "pin --format csv, --format",
    "pin --param scale=1, unknown parameter"
  })
  void badUsageIsRefused(String arguments, String message) {
    assertThat(locks(arguments)).isEqualTo(2);
    assertThat(err.toString()).contains(message);
  }
}
