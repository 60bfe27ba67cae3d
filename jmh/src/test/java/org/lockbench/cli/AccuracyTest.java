package org.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lockbench.results.ResultSet;

class AccuracyTest {
  @TempDir Path folder;

  private ResultSet results(boolean predicted, Map<String, Double> scores) throws IOException {
    StringJoiner rows = new StringJoiner(",", "[", "]");
    new TreeMap<>(scores)
        .forEach(
            (variant, score) -> {
              StringJoiner forks = new StringJoiner(",");
              for (int fork = -4; fork <= 4; fork++) {
                forks.add("[" + score * (1 + fork / 1000.0) + "]");
              }
              rows.add(
                  """
                  {"benchmark": "x.PinBenchmark.operation", "mode": "thrpt", "threads": 2,
                   "predicted": %s, "params": {"variant": "%s"},
                   "primaryMetric": {"score": %s, "scoreUnit": "ops/us", "rawData": [%s]}}
                  """
                      .formatted(predicted, variant, score, forks));
            });
    return ResultSet.read(Files.writeString(folder.resolve(predicted + ".json"), rows.toString()));
  }

  @Test
  void scoresDirectionsOnDecidedPairsAndErrorsOnAll() throws IOException {
    ResultSet measured =
        results(false, Map.of("a", 10.0, "fast", 20.0, "slow", 5.0, "level", 10.0, "jdk", 1.0));
    ResultSet predicted = results(true, Map.of("a", 1.0, "fast", 1.6, "slow", 1.1, "level", 1.1));
    assertThat(new Accuracy(measured).table(predicted).replaceAll(" +", " "))
        .contains("fast 2.00x better 1.60x -20% right")
        .contains("slow 0.50x worse 1.10x +120% WRONG")
        .contains("level 1.00x same 1.10x +10%")
        .contains("all 3 1 of 2 (50%) 20% 70%")
        .doesNotContain("jdk");
  }
}
