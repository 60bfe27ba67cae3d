package org.lockbench.reproduce;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lockbench.compare.internal.Markdown;
import org.lockbench.model.internal.Attempt;
import org.lockbench.model.internal.ScoreCard;

/** Holds the record that predictions carry to the model that makes them. */
class RecordTest {
  private static final String STALE = "record.csv is stale: docs/predict.md says how to renew it";

  /** Any change to a workload reshuffles its run, which by itself moves a figure less than this. */
  private static final double DRIFT = 1.25;

  private static final Map<Attempt, DoubleSupplier> QUESTIONS = new Examination().questions();
  private static final List<Attempt> RECORD = Attempt.shipped();

  @Test
  void itLeavesOutNoRealFigure() {
    assertThat(RECORD.stream().map(attempt -> attempt.predicting(0)))
        .as(STALE)
        .containsExactlyElementsOf(QUESTIONS.keySet());
  }

  /** Each algorithm that is cheap to simulate, and the largest gain of two mails. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          graviton2 | fetch-add                                  | 16
          graviton2 | cas-loop                                   | 16
          graviton2 | ttas                                       | 16
          graviton2 | ticket                                     | 16
          skylake-4 | fifo-sleeping                              | 4
          eviction  | both over master, select-only scale=3000   | 64
          freelist  | no-locks over master, lock-partitions=128  | 64
          """)
  void theModelStillPredictsWhatItSays(String part, String label, int threads) {
    Attempt stored =
        RECORD.stream()
            .filter(each -> each.part().equals(part) && each.label().equals(label))
            .filter(each -> each.threads() == threads)
            .findFirst()
            .orElseThrow();
    assertThat(QUESTIONS.get(stored.predicting(0)).getAsDouble())
        .as(STALE)
        .isBetween(stored.predicted() / DRIFT, stored.predicted() * DRIFT);
  }

  @Test
  void theManualShowsItsScoreCard() throws IOException {
    List<List<String>> rows = new ScoreCard(RECORD).rows();
    String card =
        Markdown.tableRow(rows.get(0))
            + "|---|--:|--:|--:|--:|\n"
            + rows.stream().skip(1).map(Markdown::tableRow).collect(joining());
    Path page = Path.of("../docs/predict.md");
    String text = Files.readString(page);
    String wanted =
        text.replaceFirst("(?s)(<!--score-->\n\n).*(\n<!--/score-->)", "$1" + card + "$2");
    if ("update".equals(System.getProperty("manual"))) {
      Files.writeString(page, wanted);
    }
    assertThat(Files.readString(page)).contains(card);
  }

  @Test
  void thinkTimeComesFromOneClientOrElseFromTheFastest() {
    Mail eviction = Mails.named("eviction");
    assertThat(ThinkTime.singleClientRate(eviction, eviction.tables().get(1)))
        .isEqualTo(7690.357053);
    Mail freelist = Mails.named("freelist");
    assertThat(ThinkTime.singleClientRate(freelist, freelist.tables().get(0)))
        .isEqualTo(4782.9 / 64);
  }
}
