package org.lockbench.results;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.lockbench.compare.Comparer;
import org.lockbench.compare.Comparison;
import org.lockbench.compare.OutputFormat;

class ParserFuzzTest {
  private static final List<String> PIECES =
      List.of(
          "",
          " ",
          "\n",
          "\r",
          "\t",
          "\"",
          ",",
          ";",
          ".",
          ":",
          "[",
          "]",
          "{",
          "}",
          "(",
          ")",
          "-",
          "0",
          "9",
          "e999",
          "e-320",
          "NaN",
          "null",
          "±",
          "≈",
          "N/A",
          " thrpt ",
          "\0",
          "\033[",
          "٣",
          "# Fork: 1\n",
          "Benchmark");

  record Edit(int place, int removed, String inserted) {
    String apply(String text) {
      int start = place % (text.length() + 1);
      return text.substring(0, start)
          + inserted
          + text.substring(Math.min(text.length(), start + removed));
    }
  }

  @Provide
  Arbitrary<String> formats() {
    return Arbitraries.of(Fixtures.FORMATS);
  }

  @Provide
  Arbitrary<List<Edit>> edits() {
    return Combinators.combine(
            Arbitraries.randomValue(random -> random.nextInt(10_000)),
            Arbitraries.of(0, 0, 1, 1, 2, 7, 40),
            Arbitraries.of(PIECES))
        .as(Edit::new)
        .list()
        .ofMinSize(1)
        .ofMaxSize(4);
  }

  @Property(tries = 1500, seed = "20160411")
  void aDamagedFileIsComparedOrRefusedInOneLine(
      @ForAll("formats") String name, @ForAll("edits") List<Edit> edits) {
    String clean = Fixtures.text(name);
    String text = clean;
    for (Edit edit : edits) {
      text = edit.apply(text);
    }
    try {
      Comparison comparison =
          Comparer.DEFAULT.compare(
              ResultSet.of("a", FormatsTest.parse(clean)),
              List.of(ResultSet.of("b", FormatsTest.parse(text))));
      for (OutputFormat format : OutputFormat.values()) {
        assertThat(format.render(comparison)).doesNotContain("\033", "\0");
      }
    } catch (UnusableInputException refusal) {
      assertThat(refusal).hasMessageMatching("(file, line \\d+: |no rows pair up)\\P{Cntrl}+");
    }
  }

  @Property(tries = 500, seed = "20160411")
  void noiseIsRefused(@ForAll byte[] noise) {
    assertThatThrownBy(() -> FormatsTest.parse(noise)).isInstanceOf(UnusableInputException.class);
  }

  /** A file cut between rows cannot be told from a shorter one, but no score may change. */
  @ParameterizedTest
  @FieldSource("org.lockbench.results.Fixtures#FORMATS")
  void aCutNeverChangesAScore(String name) {
    byte[] whole = Fixtures.text(name).getBytes(UTF_8);
    List<Metric> scores = FormatsTest.parse(whole).stream().map(Result::primary).toList();
    for (int length = 0; length < whole.length; length++) {
      try {
        List<Result> rows = FormatsTest.parse(Arrays.copyOf(whole, length));
        assertThat(rows).as("cut at %s", length).extracting(Result::primary).isSubsetOf(scores);
      } catch (UnusableInputException refusal) {
        assertThat(refusal).hasMessageStartingWith("file, line ");
      }
    }
  }
}
