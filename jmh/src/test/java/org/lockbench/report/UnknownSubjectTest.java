package org.lockbench.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lockbench.compare.internal.TourFixture.Side.scoring;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lockbench.compare.Comparer;
import org.lockbench.compare.OutputFormat;
import org.lockbench.compare.internal.Ranking;
import org.lockbench.compare.internal.TourFixture;
import org.lockbench.compare.internal.TourSummary;
import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;

/** A reader has no catalog, and learns of a subject from its run folder alone. */
class UnknownSubjectTest {
  @TempDir Path folder;

  @Test
  void anOutsideSubjectIsShownJustAsABuiltInOneIs() throws IOException {
    String builtIn = everythingShownOf("descriptor", "org.lockbench.benchmarks.Descriptor");
    // A name of the same length, so that columns and line breaks fall alike.
    String outside = everythingShownOf("ring-queue", "org.lockbench.plugins.Ring-queue");

    assertThat(outside)
        .contains("id=\"subject-ring-queue\"", "Ranking of Ring-queueBenchmark", "Its description")
        .contains("wins on 2 threads because spins fell", "fullWaits")
        .isEqualTo(builtIn.replace("descriptor", "ring-queue").replace("Descriptor", "Ring-queue"));
  }

  private String everythingShownOf(String subject, String classPrefix) throws IOException {
    ResultSet run =
        new TourFixture()
            .subject(subject, "one-lock", "two-locks", "lock-free")
            .noting("benchmark", classPrefix + "Benchmark")
            .noting("description", "Its description")
            .rows(
                2,
                scoring(2).with("spins", 4).with("fullWaits", 3),
                scoring(2.5).with("fullWaits", 1),
                scoring(1))
            .write(folder.resolve(subject))
            .named("run");
    String page = Page.render(Study.of(List.of(run), null, null));
    return String.join(
        "\n",
        OutputFormat.TEXT.render(Comparer.DEFAULT.byParameter(run, Result.VARIANT, null)),
        Ranking.text(run),
        TourSummary.text(run),
        page.substring(page.indexOf("<main>"), page.indexOf("<script>")));
  }
}
