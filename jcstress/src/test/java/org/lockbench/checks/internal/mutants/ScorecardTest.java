package org.lockbench.checks.internal.mutants;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScorecardTest {
  @ParameterizedTest
  @CsvSource({
    "CAUGHT, , true, All",
    "SURVIVED, m, true, All",
    "SURVIVED, , false, SURVIVED m",
    "CAUGHT, m, false, 'Listed as harmless, but CAUGHT m'",
    "CAUGHT, gone, false, there is no mutant gone",
    "UNTRIED, m, false, The time ran out"
  })
  void passesOnlyIfTheListAndTheSurvivorsAgree(
      Fate.End end, String listed, boolean passes, String text) {
    Mutant mutant = new Mutant(0, "m", Mutant.Kind.LOCK, "a/A.java", 1, List.of());
    Scorecard scorecard =
        new Scorecard(
            List.of(new Fate(mutant, end, "")), listed == null ? Map.of() : Map.of(listed, "why"));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    assertThat(scorecard.print(new PrintStream(out, true, UTF_8))).isEqualTo(passes);
    assertThat(out.toString(UTF_8)).contains(text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void mutantsMayShareAReason(String newline) {
    String list = "\uFEFF# Note\n\na \nb\n  One\n\ttwo.\n \n\nc\n  Three.\n";
    assertThat(Harmless.parse(list.replace("\n", newline)))
        .isEqualTo(Map.of("a", "One two.", "b", "One two.", "c", "Three."));
  }

  @ParameterizedTest
  @ValueSource(strings = {"a\n", "  Why.\n", "a\n  Why.\nb\n", "a\na\n  Why.\n"})
  void everyEntryNeedsOneReason(String list) {
    assertThatThrownBy(() -> Harmless.parse(list)).hasMessageStartingWith(Harmless.FILE);
  }

  @Test
  void theCommittedListCanBeRead() throws IOException {
    assertThat(Harmless.committed()).isNotEmpty();
  }
}
