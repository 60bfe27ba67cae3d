package org.lockbench.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.lockbench.compare.internal.TourFixture;
import org.lockbench.compare.internal.TourFixture.Side;
import org.lockbench.results.Fixtures;
import org.lockbench.results.ResultSet;

class ReportTest {
  static final String MARKUP = "</script><img src=x>{a|&}";

  @TempDir Path folder;

  /** The page without its scripts, but with the charts' data. */
  private static String content(Path... sources) throws IOException {
    List<ResultSet> sets = List.of(sources).stream().map(ResultSet::read).toList();
    String page = Page.render(Study.of(sets, null, null));
    return page.substring(0, page.indexOf("<script>"));
  }

  @Test
  void verdictsComeFirstAndTheHostLast() throws IOException {
    assertThat(content(Fixtures.path("run-v1")))
        .containsSubsequence(
            "1 better, 1 same",
            "against threads",
            "every fork",
            "fairness",
            "casRetries",
            "Published: Invented figures",
            "Made up for this test",
            "Example CPU")
        .contains("default-src 'none'")
        .doesNotContainIgnoringCase("predict");
  }

  @ParameterizedTest
  @FieldSource("org.lockbench.results.Fixtures#FORMATS")
  void drawsOtherPeoplesFiles(String name) throws IOException {
    assertThat(content(Fixtures.path(name)))
        .contains(
            "there are no verdicts", "MapBench: latency", "average time (us/op), lower is better");
  }

  @Test
  void aBaselineKeepsItsPlaceAmongTheReleases() throws IOException {
    ResultSet run =
        new TourFixture()
            .subject("pgbench", "pg9.1", "pg9.4", "pg11")
            .noting("baseline", "pg9.4")
            .rows(1, Side.scoring(1), Side.scoring(3), Side.scoring(2))
            .write(folder);
    assertThat(Group.of(Study.of(List.of(run), null, null)).get(0).rivals())
        .containsExactly("pg9.1", "pg9.4", "pg11");
  }

  @Test
  void namesStayText() throws IOException {
    assertThat(content(Fixtures.run(folder, "\"cas\"", '"' + MARKUP + '"')))
        .contains("&lt;/script&gt;&lt;img src=x&gt;{a|&amp;}")
        .doesNotContain("<img")
        .containsOnlyOnce("</script>");
  }

  @Test
  void predictionsGetTheirOwnLabelledCharts() throws IOException {
    String page = content(Fixtures.path("run-v1"), Fixtures.predictedRun(folder));
    assertThat(page)
        .contains(
            "1 better, 1 same, 1 predicted better, 1 predicted same",
            "PinBenchmark against threads",
            "PinBenchmark (predicted) against threads",
            "PinBenchmark (predicted): every seed",
            "Predicted speed-ups",
            "predicted throughput (ops/us)");
  }

  @Test
  void aRunsPageHoldsNoPathOfThisMachine() throws IOException {
    Path page = Report.writeInto(Fixtures.run(folder.resolve("run"), "", ""));
    assertThat(page).content().doesNotContain(folder.toString());
  }

  @Test
  void neverReplacesAResultFile() throws IOException {
    Path results = Files.copy(Fixtures.path("maps.json"), folder.resolve("maps.json"));
    assertThatThrownBy(() -> Report.write(List.of(ResultSet.read(results)), null, null, results))
        .hasMessageContaining("was kept");
    assertThat(results).hasSameBinaryContentAs(Fixtures.path("maps.json"));
  }

  @Test
  void aVariantKeepsItsColourAndSharesItWithNoRival() {
    Palette palette = new Palette(List.of(List.of("a", "b"), List.of("c", "b")));
    assertThat(palette.style("b", true).colour())
        .isEqualTo(palette.style("b", false).colour())
        .isNotIn(palette.style("a", false).colour(), palette.style("c", false).colour());
  }

  /** The sign test's tables give the 2nd and 9th of ten values. */
  @Test
  void whiskersHoldTheMedian() {
    Chart.Mark mark = Marks.of(Fixtures.metric("ops/s", 1, 2, 3, 4, 5, 6, 7, 8, 9, 100));
    assertThat(List.of(mark.low(), mark.value(), mark.high())).containsExactly(2.0, 5.5, 9.0);
  }
}
