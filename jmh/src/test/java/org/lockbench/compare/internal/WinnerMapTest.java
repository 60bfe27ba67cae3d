package org.lockbench.compare.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lockbench.results.PairedRows.drifting;
import static org.lockbench.results.PairedRows.variant;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.lockbench.compare.internal.WinnerMap.Line;
import org.lockbench.results.PairedRows;
import org.lockbench.results.ResultSet;

class WinnerMapTest {
  /** Stands for a speed of 19 that varies by 15% from set to set. */
  private static final double NOISY = -1;

  private final List<PairedRows> rows = new ArrayList<>();

  /** Takes the speeds of the variants a, b, c and so on. */
  private void cell(int threads, Map<String, String> params, double... speeds) {
    for (int i = 0; i < speeds.length; i++) {
      double[] forks = drifting(speeds[i] == NOISY ? 19 : speeds[i], 8);
      if (speeds[i] == NOISY) {
        Arrays.setAll(forks, set -> forks[set] * (set % 2 == 0 ? 0.85 : 1.15));
      }
      PairedRows row = variant(Character.toString('a' + i), forks).threads(threads);
      new TreeMap<>(params).forEach(row::param);
      rows.add(row);
    }
  }

  private ResultSet results() {
    return ResultSet.ofJson("run", PairedRows.json(rows));
  }

  private List<WinnerMap> maps() {
    return WinnerMap.of(results(), Ranking.of(results()));
  }

  private String text() {
    return WinnerMapText.render(maps(), 0.05);
  }

  @Test
  void aLeadATieAndADoubtAreKeptApart() {
    cell(8, Map.of("writes", "50"), 20, NOISY, 19.7);
    cell(2, Map.of("writes", "50"), 10, NOISY, 20);
    cell(8, Map.of("writes", "5"), 19.7, 20, 10);
    cell(2, Map.of("writes", "5"), 20, 10, 16);
    assertThat(text())
        .startsWith(
            """

            Winners of PinBenchmark.operation
                         threads=2        threads=8
              writes=5   leads by 1.25x:  tied:
                           a                b
                                            a
              writes=50  undecided:       tied:
                           c                a
                           b                c
                                          undecided:
                                            b
            """);
  }

  @Test
  void aGapThatOneRankingWouldTrustIsNoLeadAmongMany() {
    double[] close = drifting(16, 8);
    Arrays.setAll(close, set -> close[set] * (set % 2 == 0 ? 0.92 : 1.08));
    for (int threads = 1; threads <= 2; threads++) {
      rows.add(variant("a", drifting(20, 8)).threads(threads));
      rows.add(variant("b", close).threads(threads));
      rows.add(variant("c", drifting(5, 8)).threads(threads));
    }
    assertThat(text()).contains("leads by").doesNotContain("undecided:");
    rows.forEach(row -> row.table(100, true));
    assertThat(text()).contains("undecided:").doesNotContain("leads by");
  }

  @Test
  void aSkippedVariantIsNotBeatenAndALoneOneDoesNotLead() {
    for (String writes : List.of("5", "50")) {
      cell(2, Map.of("writes", writes), 10, 15, 20);
      cell(8, Map.of("writes", writes), 10, 20);
    }
    cell(32, Map.of("writes", "5"), 10);
    assertThat(text())
        .containsPattern("leads by 2.00x: +ran alone:\n +c +b +a\n +\\(1 absent\\) +\\(2 absent\\)")
        .contains(
            "not measured",
            "Absent, and so not beaten, at threads=8: c.",
            "Absent, and so not beaten, at threads=32 (writes=5): b, c.");
  }

  @Test
  void oneSweptThingGivesOneLineAndNoneGivesNoMap() {
    cell(1, Map.of("hold", "200ns"), 10, 15, 20);
    assertThat(maps()).isEmpty();
    cell(1, Map.of("hold", "1us"), 20, 15, 10);
    assertThat(maps().get(0).columns()).containsExactly("hold=200ns", "hold=1us");
    assertThat(maps().get(0).lines()).map(Line::label).containsExactly("");
  }

  @Test
  void twoVariantsNeedTwoSweptThings() {
    cell(1, Map.of("size", "1"), 10, 20);
    cell(2, Map.of("size", "1"), 10, 20);
    assertThat(maps()).isEmpty();
    cell(2, Map.of("size", "2"), 20, 10);
    assertThat(maps()).hasSize(1);
  }

  @Test
  void furtherSweptThingsMultiplyTheLines() {
    for (String size : List.of("100", "20")) {
      for (String writes : List.of("0", "5")) {
        cell(1, Map.of("size", size, "writes", writes, "fixed", "x"), 10, 20);
        cell(2, Map.of("size", size, "writes", writes, "fixed", "x"), 10, 20);
      }
    }
    assertThat(maps().get(0).lines())
        .map(Line::label)
        .containsExactly(
            "size=20, writes=0", "size=20, writes=5", "size=100, writes=0", "size=100, writes=5");
  }

  @Test
  void aWideMapGoesOnUnderneathAndLongListsAreCounted() {
    for (int threads = 1; threads <= 12; threads++) {
      cell(threads, Map.of("name", "n".repeat(70)), 10, 20, 15);
      cell(threads, Map.of("name", "short"), 20, 20.01, 20.02, 20.03, 20.04, 20.05, 20.06);
    }
    assertThat(text()).contains("threads=12", "and 3 more", "n".repeat(70));
    assertThat(text().lines().filter(line -> line.contains("name=short"))).hasSizeGreaterThan(1);
    assertThat(text().lines()).allMatch(line -> line.length() <= Terminal.WIDTH);
  }

  @Test
  void usersTextStaysText() {
    String hostile = "a|b <img> \u001b[31m";
    for (int threads = 1; threads <= 2; threads++) {
      cell(threads, Map.of("key", hostile), 10, 15);
      cell(threads, Map.of("key", "plain"), 10, 15);
      rows.add(variant(hostile, drifting(30, 8)).threads(threads).param("key", hostile));
    }
    assertThat(text()).contains("a|b <img>").doesNotContain("\u001b");
    assertThat(WinnerMapMarkdown.render(maps(), 0.05))
        .contains("|  | threads=1 | threads=2 |\n|---|---|---|\n| key=a\\|b &lt;img&gt;")
        .contains("| leads by 2.00x: a\\|b")
        .doesNotContain("<img", "\u001b");
  }
}
