package org.lockbench.checks;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The example plug-in through both jars. Its broken copies exercise each way for a check to fail.
 */
class PluginIT {
  private static final String LOCK = "TicketLock.java";
  private static final String RUN_SECTION = "int result = section.run(backend);";

  @TempDir Path folder;

  @Test
  void theExampleIsMeasured() throws Exception {
    Path jar = Example.ticketLock().build(folder);
    Launch.of(
            Launch.BENCHMARKS,
            folder,
            "run",
            "spinlock",
            "--plugin",
            jar,
            "--variants=my-ticket",
            "--threads=2",
            "--quick",
            "--forks=1",
            "--iteration-ms=50",
            "--out=run")
        .expectExit(0);
    JsonNode row =
        new ObjectMapper().readTree(folder.resolve("run/spinlock/my-ticket.json").toFile()).get(0);
    assertThat(row.at("/params/variant").asText()).isEqualTo("my-ticket");
    assertThat(row.at("/primaryMetric/score").asDouble()).isPositive();
  }

  @Test
  void theExamplePassesItsSubjectsChecks() throws Exception {
    assertThat(verify(Example.ticketLock().build(folder), "").expectExit(0).out())
        .containsPattern(
            "spinlock/my-ticket +(3/3|\\d/3, \\d inconclusive) +[\\d,]+ +2/2 +[\\d,]+ +1/1 ")
        .doesNotContain("spinlock/ttas");
  }

  @Test
  void aRaceForATicketIsRejectedWithItsInterleaving() throws Exception {
    Path jar =
        Example.ticketLock()
            .edit(LOCK, "getAndAdd(NEXT, 1);", "getVolatile(NEXT); setVolatile(NEXT, ticket + 1);")
            .build(folder);
    assertThat(verify(jar, "counter").expectExit(1).out())
        .contains(
            "FAILED spinlock/my-ticket counter (invariants: S1, S2)",
            "interleaving",
            "-Dsubject=spinlock -Dvariant=my-ticket -Dcheck=counter -Dplugin='" + jar + "'");
  }

  @Test
  void aForbiddenOutcomeIsShown() throws Exception {
    Path jar = Example.ticketLock().edit(LOCK, "return result;", "return 0;").build(folder);
    assertThat(verify(jar, "exclusion").expectExit(1).out()).contains("(0, 0)  Forbidden: S1");
  }

  @Test
  void aVariantThatThrowsOrEndsItsJvmFails() throws Exception {
    // Before it takes a ticket: a throw under the lock would race with the other actor's hang.
    Path throwing =
        Example.ticketLock()
            .edit(LOCK, "getAndAdd(NEXT, 1);", "1 / getVolatile(NEXT);")
            .build(folder);
    assertThat(verify(throwing, "exclusion").expectExit(1).out()).contains("ArithmeticException");
    Path exiting =
        Example.ticketLock()
            .edit(LOCK, RUN_SECTION, "int result = 0; System.exit(0);")
            .build(folder);
    assertThat(verify(exiting, "exclusion").expectExit(1).out()).contains("exited with code 0");
  }

  @Test
  void aPlugInTakesThePlaceOfABuiltInVariantButNotItsPrivateChecks() throws Exception {
    Path jar =
        Example.ticketLock()
            .edit("TicketPlugin.java", "\"my-ticket\"", "\"ttas\"")
            .edit(LOCK, "return result;", "return 0;")
            .build(folder);
    Launch launch = verify(jar, "exclusion").expectExit(1);
    assertThat(launch.err()).contains(jar + " takes the place of the built-in one");
    assertThat(launch.out()).contains("FAILED spinlock/ttas exclusion");
    assertThat(verify(jar, "stuck").expectExit(2).err()).contains("unknown check 'stuck'");
  }

  @Test
  void aFileThatIsNoJarIsRefused() throws Exception {
    assertRefused(Files.writeString(folder.resolve("text.jar"), "text"), "not a readable jar");
  }

  @Test
  void theManualShowsTheRealSource() throws IOException {
    String manual = Files.readString(Path.of("../docs/plugins.md"));
    for (String file : new String[] {"TicketLock.java", "TicketPlugin.java"}) {
      String source = Example.ticketLock().source(file);
      assertThat(manual).contains(source.substring(source.indexOf("/**")));
    }
  }

  private void assertRefused(Path jar, String reason) throws Exception {
    assertThat(verify(jar, "").expectExit(2).err())
        .hasLineCount(1)
        .contains(jar.toString(), reason);
    assertThat(Launch.of(Launch.BENCHMARKS, folder, "list", "--plugin", jar).expectExit(2).err())
        .contains(jar.toString(), reason);
  }

  private Launch verify(Path jar, String check) throws IOException, InterruptedException {
    return Launch.checks(folder, jar, "--check=" + check);
  }
}
