package org.lockbench.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lockbench.results.PairedRows.results;
import static org.lockbench.results.PairedRows.variant;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lockbench.results.Result;
import org.lockbench.results.internal.Json;

class ShownRangeTest {
  @ParameterizedTest
  @CsvSource({
    "1.1,   6e-16, 2e15,     too wide",
    "1.1,   0,     Infinity, too wide",
    "0.05,  1e-6,  40,       0.00 to 40.00",
    "30,    0.2,   4500,     0.20 to any",
    "1.1,   0.02,  60,       0.020 to 60.00",
    "500,   450,   560,      450 to 560",
    "5000,  2,     1e7,      2.00 to any",
    "0.001, 1e-7,  0.5,      0.00 to 0.50",
    "1.1,   NaN,   NaN,      -"
  })
  void onlyAnEndThatSaysNothingIsLeftOpen(double speedup, double low, double high, String shown) {
    assertThat(Numbers.interval(new Estimate(speedup, low, high, 1, Estimate.Basis.PAIRED)))
        .isEqualTo(shown);
  }

  @Test
  void twoPairsGivePeopleWordsAndProgramsFigures() throws IOException {
    Comparison comparison =
        Comparer.DEFAULT.byParameter(
            results(variant("old", 1, 1), variant("new", 0.2, 6)), Result.VARIANT, "old");

    assertThat(OutputFormat.TEXT.render(comparison) + OutputFormat.MARKDOWN.render(comparison))
        .contains("too wide", "could be far slower to far faster")
        .doesNotContainPattern("\\de[-+]\\d");
    JsonNode exact = Json.MAPPER.readTree(OutputFormat.JSON.render(comparison));
    Estimate estimate = comparison.rows().get(0).estimate();
    assertThat(exact.at("/rows/0/interval/0").asDouble()).isEqualTo(estimate.low()).isPositive();
    assertThat(exact.at("/rows/0/interval/1").asDouble())
        .isEqualTo(estimate.high())
        .isGreaterThan(1e6);
  }
}
