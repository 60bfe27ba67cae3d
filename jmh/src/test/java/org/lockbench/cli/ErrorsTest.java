package org.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ErrorsTest {
  static Stream<Throwable> bugs() {
    return Stream.of(
        new IllegalArgumentException("a bug"),
        new NumberFormatException("a bug"),
        new AssertionError("a bug"));
  }

  @ParameterizedTest
  @MethodSource("bugs")
  void aBugOfOursIsNotTheUsersMistake(Throwable bug) {
    StringWriter err = new StringWriter();
    assertThat(Errors.report(bug, new PrintWriter(err))).isEqualTo(1);
    assertThat(err.toString()).contains("at org.lockbench.", "error: lockbench itself failed");
  }
}
