package org.lockbench.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code jcstress.jar}, as someone who knows JCStress would use it. */
class StandardToolIT {
  private static final Path JAR = Launch.CHECKS.resolveSibling("jcstress.jar");

  @TempDir Path folder;

  @Test
  void itListsTheTestsOfAVariant() throws Exception {
    assertThat(run("-l --variant pin/cas -t Leaver").expectExit(0).out())
        .contains("PinStress.LastLeaver", "PinStress.TwoLeavers")
        .doesNotContain("PinStress.Retag", "Spinlock");
  }

  @Test
  void aBrokenPlugInFailsInJcstressOwnReport() throws Exception {
    assumeTrue(Runtime.getRuntime().availableProcessors() > 1);
    Path jar =
        Example.ticketLock().edit("TicketLock.java", "return result;", "return 0;").build(folder);
    String flags =
        "--variant spinlock/my-ticket -t Exclusion -m sanity -hs 64 -jvmArgs -Xint -sc false";
    run(flags + " -af NONE -r report --plugin", jar).expectExit(1);
    assertThat(folder.resolve("report/index.html")).content().contains("Exclusion", ">FAILED<");
  }

  @ParameterizedTest
  @CsvSource({
    "--variant cas, takes SUBJECT/NAME",
    "--variant pin/none, unknown pin variant 'none'",
    "--variant pin/cas --variant pin/spinlock, only one variant of pin",
    "--variant pin/cas -t Clog, no JCStress test of pin/cas matches 'Clog'"
  })
  void aRunThatWouldTestSomethingElseOrNothingIsRefused(String flags, String reason)
      throws Exception {
    assertThat(run(flags).expectExit(2).err()).hasLineCount(1).contains(reason);
  }

  private Launch run(String flags, Object... more) throws Exception {
    return Launch.of(
        JAR, folder, Stream.concat(Stream.of(flags.split(" ")), Stream.of(more)).toArray());
  }
}
