package org.lockbench.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SeededBugTest {
  private static final String SOURCE =
      "package org.lockbench; class Lock { int held() {\n  return 1\n + 1; } }";
  private static final Result PASSED = Result.passed(1);
  private static final Result WRONG = Result.wrong("two holders", "");

  @TempDir Path sources;
  @TempDir Path classes;

  @BeforeEach
  void writeSource() throws IOException {
    Files.writeString(sources.resolve("Lock.java"), SOURCE);
  }

  @Test
  void anEditIgnoresWhiteSpaceAndLeavesTheOriginalAlone() throws Exception {
    Seeder.seed(bug().edit("Lock.java", "return 1 + 1;", "return 0;"), sources, classes);
    assertThat(classes.resolve("org/lockbench/Lock.java")).content().contains("return 0;");
    assertThat(classes.resolve("org/lockbench/Lock.class")).exists();
    assertThat(sources.resolve("Lock.java")).hasContent(SOURCE);
  }

  @Test
  void aStaleEditSaysWhy() {
    assertStale(bug(), "no edit");
    assertStale(bug().edit("Gone.java", "1", "2"), "there is no file");
    assertStale(bug().edit("Lock.java", "return 3;", ""), "0 matches");
    assertStale(bug().edit("Lock.java", "1", "2"), "2 matches");
    assertStale(bug().edit("Lock.java", "+ 1", "+ unknown"), "does not compile");
  }

  @Test
  void onlyAWrongOutcomeCatchesABug() {
    assertThat(verdict(PASSED, WRONG).passed()).isTrue();
    assertThat(verdict(PASSED, PASSED).failed()).isTrue();
    assertThat(verdict(PASSED, Result.error("the worker exited", "")).failed()).isTrue();
    assertThat(verdict(PASSED, Result.thrown(new NoSuchMethodError())).failed()).isTrue();
  }

  @Test
  void aCheckThatFailsOrIsSkippedWithoutTheBugCatchesNothing() {
    assertThat(verdict(WRONG, WRONG).failed()).isTrue();
    assertThat(verdict(Result.skipped("few CPUs"), WRONG).status())
        .isEqualTo(Result.Status.SKIPPED);
  }

  @Test
  void aRaceIsTriedAgain() {
    Iterator<Result> rounds = List.of(PASSED, PASSED, WRONG).iterator();
    assertThat(BugVerdict.of(PASSED, rounds::next, Duration.ofHours(1)).passed()).isTrue();
  }

  private static Result verdict(Result withoutBug, Result withBug) {
    return BugVerdict.of(withoutBug, () -> withBug, Duration.ZERO);
  }

  private void assertStale(SeededBug bug, String reason) {
    assertThatThrownBy(() -> Seeder.seed(bug, sources, classes))
        .isInstanceOf(Seeder.StaleEdit.class)
        .hasMessageContaining(reason);
  }

  private static SeededBug bug() {
    return new SeededBug("bug", "variant", "check");
  }
}
