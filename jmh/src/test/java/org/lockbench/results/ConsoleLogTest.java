package org.lockbench.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lockbench.results.FormatsTest.parse;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lockbench.results.internal.Setup;
import org.lockbench.results.internal.Setup.Phase;

class ConsoleLogTest {
  private static final String LOG =
      """
      # JMH version: 1.23
      # Warmup: <none>
      # Measurement: 1 iterations, 10 s each, 1000 calls per op
      # Threads: 2 threads (1 group; 1x "read", 1x "write" in each group)
      # Benchmark mode: Throughput, ops/time
      # Benchmark: org.demo.B.mixed

      # Fork: 1 of 2
      Iteration   1: 900.000 ops/s
                       read:  800.000 ops/s
                       write: 100.000 ops/s
      Other.output thrpt 5 1.000 ± 0.100 ops/s

      # Fork: 2 of 2
      Iteration   1: 700.000 ops/s
                       read:  700.000 ops/s
                       write: ≈ 0 ops/s

      Result "org.demo.B.mixed":
        800.000 ops/s

      # Run complete. Total time: 00:00:20

      Benchmark       Mode  Cnt    Score   Error  Units
      B.mixed        thrpt    2  800.000          ops/s
      B.mixed:read   thrpt    2  750.000          ops/s
      B.mixed:write  thrpt    2   50.000          ops/s
      """;

  @Test
  void readsTheSetupAndTheForksOfAGroupsMembers() {
    List<Result> rows = parse(LOG);
    assertThat(rows).hasSize(1);
    Result row = rows.get(0);
    assertThat(row.setup())
        .isEqualTo(
            new Setup("1.23", new Phase(0, "", 0), new Phase(1, "10 s", 1000), 2, 2, Set.of()));
    assertThat(row.primary().forks()).containsExactly(900.0, 700.0);
    assertThat(row.secondaries().get("write").forks()).containsExactly(100.0, 0.0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2026-03-02T09:14:00.204817Z 01O ",
        "2026-03-02T09:14:00.204817Z 00E [INFO] ",
        "[09:14:07] :\t [Step 2/3] ",
        "[09:14:07]i:\t\t [:jmh] ",
        "[09:14:07]W: ",
        "[2026-03-02 09:14:07] :\t",
        "bench-1  | "
      })
  void takesOffTheLinePrefixesOfServers(String prefix) {
    for (String name : Fixtures.FORMATS) {
      String clean = Fixtures.text(name);
      assertThat(parse(clean.replaceAll("(?m)^", prefix))).as(name).isEqualTo(parse(clean));
    }
  }

  @Test
  void joinsTheLinesThatGitLabBroke() {
    String stamp = "2026-03-02T09:14:00.204817Z 01O";
    String broken =
        LOG.replaceAll("(?m)^", stamp + " ").replace("   1: ", "   1: \n" + stamp + "+");
    assertThat(parse(broken)).isEqualTo(parse(LOG));
  }

  @Test
  void readsARunWhoseHeaderWasLost() {
    assertThat(parse(LOG.replaceAll("(?m)^Benchmark .*", ""))).isEqualTo(parse(LOG));
  }

  @Test
  void trustsNoForksThatTheTableContradicts() {
    Metric edited = parse(LOG.replace("2  800.000", "2  400.000")).get(0).primary();
    assertThat(edited.score()).isEqualTo(400);
    assertThat(edited.forks()).isEmpty();
  }

  @Test
  void keepsEachRunsOwnThreads() {
    assertThat(parse(LOG + LOG.replace("2 threads", "8 threads")))
        .extracting(Result::threads)
        .containsExactly(2, 8);
  }

  @ParameterizedTest
  @CsvSource({"5,true", "'',true", "6,false"})
  void takesFewSamplesInABareTableForOneFork(String count, boolean oneFork) {
    assertThat(parse("B.m thrpt " + count + " 1.5 ops/s\n").get(0).setup().isOneFork())
        .isEqualTo(oneFork);
  }
}
