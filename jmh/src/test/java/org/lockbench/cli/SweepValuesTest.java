package org.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SweepValuesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "2..32 | [2, 4, 8, 16, 32]",
        "1..6 | [1, 2, 4, 6]",
        "3..max | [3, 6, 8]",
        "max..20 | [8, 16, 20]",
        "4..4 | [4]",
        "5,max,1..8 | [5, 8, 1, 2, 4]"
      })
  void rangesDoubleAndIncludeTheirUpperEnd(String items, String counts) {
    assertThat(SweepValues.threads(List.of(items.split(",", -1)), 8)).hasToString(counts);
  }

  @ParameterizedTest
  @CsvSource({
    "8..2, and rise",
    "0..4, start at 1",
    "9..max, where max is 8",
    "2.., ranges such as",
    "..2, ranges such as",
    "1..2..4, ranges such as",
    "-1..4, ranges such as",
    "1..99999999999, ranges such as",
    "many, whole numbers or max"
  })
  void aBadItemIsQuoted(String item, String reason) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SweepValues.threads(List.of("1", item), 8))
        .withMessageContainingAll("--threads", "'" + item + "'", reason);
  }
}
