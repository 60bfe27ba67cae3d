package org.lockbench.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvidencePageTest {
  @TempDir Path folder;

  @Test
  void itLinksTheEvidenceThatExists() throws IOException {
    Entry caught = new Entry("seeded bug pin/lost", Result.passed(1_234), "");
    Files.writeString(folder.resolve(caught.fileName()), "outcomes");
    Files.writeString(folder.resolve(Layouts.FILE), "[]");
    Path report = Files.createDirectories(Races.reportOf(folder, caught.title()));
    Files.writeString(report.resolve("index.html"), "");
    assertThat(page(caught, new Entry("pgxact/padded layout", Result.passed(1), "")))
        .contains(">caught<", "1,234", "href=\"seeded_bug_pin_lost.txt\"", "href=\"layout.json\"")
        .contains("href=\"jcstress/seeded_bug_pin_lost/index.html\"")
        .doesNotContain("padded_layout");
  }

  @Test
  void whatDidNotPassComesFirst() throws IOException {
    assertThat(
            page(
                new Entry("seeded bug pin/one", Result.passed(1), ""),
                new Entry("seeded bug pin/two", Result.inconclusive("busy"), "")))
        .containsSubsequence("pin/two", ">INCONCLUSIVE<", "pin/one");
  }

  @Test
  void aUsersTextStaysText() throws IOException {
    assertThat(page(new Entry("my/<script>", Result.wrong("<img src=x> &amp; \u0000é", ""), "")))
        .contains("my/&lt;script&gt;", "&lt;img src=x&gt; &amp;amp;", "é")
        .doesNotContain("<script", "<img");
  }

  private String page(Entry... entries) throws IOException {
    return Files.readString(EvidencePage.write(folder, "totals", List.of(entries)));
  }
}
