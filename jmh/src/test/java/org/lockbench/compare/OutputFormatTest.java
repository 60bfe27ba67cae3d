package org.lockbench.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lockbench.results.Fixtures.row;
import static org.lockbench.results.Fixtures.steady;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.StringLength;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OutputFormatTest {
  private static Comparison named(String text, double score) {
    Map<String, String> params = Map.of(text, text);
    return VerdictsTest.compare(
        List.of(
            row(text, steady(1)).withParams(params),
            row("a.B.m", steady(1)),
            row("gone" + text, 1)),
        List.of(row(text, steady(score)).withParams(params), row("a.B.m", steady(1))));
  }

  @Property(tries = 200, seed = "1")
  void textFitsAHundredColumnsAndCannotSteerATerminal(
      @ForAll @StringLength(min = 1, max = 250) String name,
      @ForAll @DoubleRange(min = 0, max = 1e15) double score) {
    Comparison comparison = named(name + "\033[2J\u202e", score);
    assertThat((OutputFormat.TEXT.render(comparison) + comparison.warningsText()).lines())
        .allSatisfy(
            line -> {
              assertThat(line.codePoints().count()).isLessThanOrEqualTo(100);
              assertThat(line).doesNotContainPattern("[\\p{Cc}\\p{Cf}]");
            });
  }

  @ParameterizedTest
  @CsvSource({
    "1, 1.000",
    "9.9996, 10.00",
    "999.96, 1000",
    "123456.7, 123457",
    "0.00012, 0.0001200",
    "-2.5, -2.500",
    "1e-7, 1.00e-07",
    "NaN, -"
  })
  void scoresHaveFourDigits(double score, String text) {
    assertThat(Numbers.score(score)).isEqualTo(text);
  }

  @Test
  void markdownKeepsNamesAsText() {
    String markdown = OutputFormat.MARKDOWN.render(named("<img>|*a*[b](c)@d\n#e", 2));
    assertThat(markdown)
        .contains("&lt;img&gt;\\|\\*a\\*\\[b\\](c)\\@d\\\\u000a\\#e")
        .doesNotContain("<img");
    assertThat(markdown.lines().filter(line -> line.startsWith("|")))
        .hasSize(6)
        .allSatisfy(line -> assertThat(line.replaceAll("\\\\.|[^|]", "")).hasSize(9));
  }

  @ParameterizedTest
  @ValueSource(strings = {"=1+1", "+1", "-1", "@SUM(1)", " =1", "\t=1", "a;=1", "a\",=1", "a\n=1"})
  void csvStartsNoFormula(String name) throws IOException {
    String csv = OutputFormat.CSV.render(named(name, 2));
    try (CSVParser parser = CSVParser.parse(csv, CSVFormat.DEFAULT)) {
      assertThat(parser.getRecords())
          .hasSize(3)
          .allSatisfy(
              line ->
                  assertThat(line.toList())
                      .hasSize(19)
                      .noneMatch(cell -> cell.matches("(?s)(.*;)?\\s*[-=+@].*")));
    }
  }

  @Test
  void jsonKeepsNamesExactly() throws IOException {
    String name = "\"é\\\n\033";
    String json = OutputFormat.JSON.render(named(name, 2));
    assertThat(new ObjectMapper().readTree(json).at("/rows/0/benchmark").asText()).isEqualTo(name);
  }
}
