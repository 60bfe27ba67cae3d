package org.lockbench.results;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class RefusalsTest {
  static Stream<Arguments> unusableFiles() {
    String json = Fixtures.text("maps.json");
    String csv = Fixtures.text("maps.csv");
    String table = Fixtures.text("maps.txt");
    String log = Fixtures.text("maps.log");
    return Stream.of(
        arguments("line 1: the file is empty", " \n"),
        arguments("line 1: the file holds no results", "[\n]\n"),
        arguments("line 1: not a JMH result file", "name,age\nAda,36\n"),
        arguments("line 1: not a JMH result: no 'benchmark'", "{\"name\": \"app\"}"),
        arguments("run JMH with -rf json", "\\begin{tabular}{|l|}"),
        arguments("save it as CSV", "PK\3\4xl/workbook"),
        arguments("line 4: the JSON is cut off", upTo(json, "MapBench.get")),
        arguments("line 2: a quoted cell is not closed", upTo(csv, "MapBench.get")),
        arguments("line 2: the row is cut off", upTo(csv, "34.5")),
        arguments("line 2: the row is cut off", upTo(table, "rpt")),
        arguments("line 2: 'ops/m' is no unit of mode thrpt", upTo(table, "s\nMapBench.put")),
        arguments("the log is cut off before its table", upTo(log, "# Run complete")),
        arguments("it has 3 of the log's 4 results", upTo(log, "MapBench.load  ")),
        arguments("line 2: unknown mode 'fast'", json.replace("thrpt", "fast")),
        arguments("mode thrpt cannot have the unit 'ms/op'", json.replace("ops/ms", "ms/op")),
        arguments(
            "line 2: the score '#VALUE!' is not a number", csv.replace("1234.500000", "#VALUE!")),
        arguments("is a decimal comma not in quotes?", csv.replace("1234.5", "1234,5")),
        arguments(
            "line 2: '1,234' is ambiguous", "Benchmark;Mode;Score;Unit\nB.m;thrpt;1,234;ops/s\n"),
        arguments("line 2: ambiguous row", table.replaceAll(" +", " ")),
        arguments("nested deeper than the limit of 32", "[".repeat(100_000)),
        arguments(
            "1001 forks are more than the limit of 1000",
            json.replace("[1200.5, 1210.5]", "[1], ".repeat(999) + "[1]")));
  }

  private static String upTo(String text, String end) {
    return text.substring(0, text.indexOf(end));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("unusableFiles")
  void namesTheFileThePlaceAndTheCause(String cause, String text) {
    assertThatThrownBy(() -> FormatsTest.parse(text))
        .isInstanceOf(UnusableInputException.class)
        .hasMessageMatching("file, line \\d+: .+")
        .hasMessageContaining(cause);
  }

  @Test
  void refusesAHugeFile(@TempDir Path folder) throws IOException {
    Path huge = folder.resolve("huge.json");
    try (RandomAccessFile sparse = new RandomAccessFile(huge.toFile(), "rw")) {
      sparse.setLength((256L << 20) + 1);
    }
    assertThatThrownBy(() -> ResultSet.read(huge))
        .hasMessage(huge + ": larger than the limit of 256 MB");
  }
}
