package org.lockbench.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;

/** Holds the manual's tables to the definitions. {@code -Dmanual=update} rewrites them. */
class ManualTest {
  private static final boolean UPDATE = "update".equals(System.getProperty("manual"));
  private static final Catalog CATALOG = Catalog.load();

  static Stream<Subject<?>> subjects() {
    return CATALOG.subjects().stream();
  }

  @ParameterizedTest
  @MethodSource("subjects")
  void aSubjectHasAPageWithTheUsualParts(Subject<?> subject) throws IOException {
    assertThat(pageOf(subject)).as("the page of " + subject).exists();
    assertThat(Files.readAllLines(pageOf(subject)))
        .filteredOn(line -> line.startsWith("#"))
        .containsExactly(
            "# " + subject.name(),
            "## The problem",
            "## The patch",
            "## Variants",
            "## Settings",
            "## How to read the result");
  }

  @ParameterizedTest
  @MethodSource("subjects")
  void aSubjectsTablesAreCurrent(Subject<?> subject) throws IOException {
    assertCurrent(
        pageOf(subject),
        page ->
            ManualTables.fill(
                ManualTables.fill(page, "variants", ManualTables.variants(CATALOG, subject)),
                "settings",
                ManualTables.settings(subject)));
  }

  @Test
  void theReadmeListsEverySubject() throws IOException {
    assertCurrent(
        Pages.ROOT.resolve("README.md"),
        page -> ManualTables.fill(page, "subjects", ManualTables.subjects(subjects())));
  }

  @Test
  void fillingReplacesOneTableAndKeepsTheProse() {
    String other = "\nProse\n<!--generated:b-->\nkept\n<!--/generated-->\n";
    assertThat(ManualTables.fill("<!--generated:a-->\nstale\n<!--/generated-->" + other, "a", "$1"))
        .isEqualTo("<!--generated:a-->\n\n$1\n<!--/generated-->" + other);
  }

  @Test
  void aPageWithoutItsMarkersIsNotCurrent() {
    assertThatThrownBy(() -> ManualTables.fill("Prose", "variants", "table"))
        .hasMessageContaining("<!--generated:variants-->");
  }

  private static void assertCurrent(Path file, UnaryOperator<String> generate) throws IOException {
    String current = generate.apply(Pages.read(file));
    if (UPDATE) {
      Files.writeString(file, current);
    }
    assertThat(Pages.read(file))
        .as("%s is stale: run mvn -pl variants test -Dtest=ManualTest -Dmanual=update", file)
        .isEqualTo(current);
  }

  private static Path pageOf(Subject<?> subject) {
    return Pages.ROOT.resolve("docs").resolve(subject.name() + ".md");
  }
}
