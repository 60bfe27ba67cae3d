package org.lockbench.compare.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lockbench.compare.internal.Ranking.Standing.BEHIND;
import static org.lockbench.compare.internal.Ranking.Standing.LEADER;
import static org.lockbench.compare.internal.Ranking.Standing.TIED;
import static org.lockbench.compare.internal.Ranking.Standing.UNDECIDED;
import static org.lockbench.results.PairedRows.drifting;
import static org.lockbench.results.PairedRows.results;
import static org.lockbench.results.PairedRows.variant;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lockbench.compare.internal.Ranking.Entry;
import org.lockbench.results.Fixtures;
import org.lockbench.results.Jvm;
import org.lockbench.results.Mode;
import org.lockbench.results.PairedRows;
import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;
import org.lockbench.results.internal.Pairs;

class RankingTest {
  @Test
  void everyVariantGetsAStanding() {
    double[] noisy = drifting(19, 8);
    Arrays.setAll(noisy, set -> noisy[set] * (set % 2 == 0 ? 0.85 : 1.15));
    Ranking ranking =
        Ranking.of(
                results(
                    variant("slow", drifting(10, 8)),
                    variant("noisy", noisy),
                    variant("close", drifting(19.7, 8)),
                    variant("best", drifting(20, 8))))
            .get(0);
    assertThat(ranking.entries())
        .extracting(Entry::variant)
        .containsExactly("best", "close", "noisy", "slow");
    assertThat(ranking.entries())
        .extracting(Entry::standing)
        .containsExactly(LEADER, TIED, UNDECIDED, BEHIND);
  }

  @Test
  void theShortestTimeLeads() {
    String json =
        PairedRows.json(
            List.of(variant("slow", drifting(20, 8)), variant("fast", drifting(10, 8))));
    List<Entry> entries =
        Ranking.of(
                ResultSet.ofJson("run", json.replace("thrpt", "avgt").replace("ops/us", "us/op")))
            .get(0)
            .entries();
    assertThat(entries).extracting(Entry::variant).containsExactly("fast", "slow");
    assertThat(entries.get(1).score() / entries.get(0).score()).isCloseTo(2, within(0.05));
    assertThat(entries.get(1).standing()).isEqualTo(BEHIND);
  }

  @Test
  void aVariantThatStoppedWhileTheMachineWasFastDoesNotLead() {
    double[] longer = {30, 30, 30, 30, 30, 30, 10, 10, 10, 10, 10, 10, 10};
    List<Entry> entries =
        Ranking.of(
                results(variant("early", 24, 24.1, 23.9, 24, 24.1, 23.9), variant("long", longer)))
            .get(0)
            .entries();
    assertThat(entries).extracting(Entry::variant).containsExactly("long", "early");
    assertThat(entries.get(1).score() / entries.get(0).score()).isCloseTo(0.8, within(0.001));
    assertThat(entries.get(1).standing()).isEqualTo(BEHIND);
  }

  @Test
  void eachSettingHasItsOwnRankingPairedOrNot() {
    List<Ranking> unpaired = Ranking.of(ResultSet.read(Fixtures.path("run-v1")));
    assertThat(unpaired)
        .extracting(each -> each.entries().get(1).standing())
        .containsExactly(TIED, BEHIND);
    String text =
        Ranking.text(
            results(
                variant("a", 1, 1).param("size", "1"),
                variant("b", 2, 2).param("size", "1"),
                variant("a", 2, 2).param("size", "2"),
                variant("b", 1, 1).param("size", "2"),
                variant("a", 1, 1).param("size", "3")));
    assertThat(text)
        .containsPattern("(?s)size=1\n.*?\n  b .*size=2\n.*?\n  a ")
        .doesNotContain("size=3", "p99");
    assertThat(Ranking.text(results(variant("a", 1, 1)))).isEmpty();
  }

  @Test
  void theTextHasEveryColumnWithinAHundred() {
    String name = "a-plug-in-with-a-name-that-leaves-no-room-for-figures";
    String text =
        Ranking.text(
            results(
                variant(name, drifting(10, 6)),
                variant("cas", drifting(20, 6))
                    .secondary("fairness", "", 0.9)
                    .secondary("cpuTime", "us/op", 0.125),
                variant("cas", 50, 50).sampled(40, 900, 1_500_000)));
    assertThat(text)
        .containsPattern(
            "variant +ops/us +ratio +range +standing +fairness +CPU ns +p50 +p99 +p99.9")
        .containsPattern("cas +[\\d.]+ +1.00x +leader +0.90 +125.0 +40.00 +900.0 +1500000\n")
        .containsPattern(name + "\n +[\\d.]+ +0.50x +0.\\d+ to 0.\\d+ +behind +- +- +- +- +-\n");
    assertThat(text.lines()).allMatch(line -> line.length() <= 100);
  }

  @Test
  void aStalledVariantIsBehindAndAContradictoryOneIsLeftOut() {
    List<Entry> entries =
        Ranking.of(
                results(
                    variant("stalled", 1, 1, 1, 1, 1, 1, 0),
                    variant("twice", 5, 5),
                    variant("twice", 50, 50),
                    variant("sound", drifting(10, 6))))
            .get(0)
            .entries();
    assertThat(entries).extracting(Entry::variant).containsExactly("sound", "stalled");
    assertThat(entries.get(1).standing()).isEqualTo(Ranking.Standing.BEHIND);
  }

  /** A sequential run ends here as soon as anyone is behind, which is the worst that it can do. */
  @ParameterizedTest
  @CsvSource({"3, sequential", "8, sequential", "8, fixed", "8, unpaired"})
  void identicalVariantsAreSeldomBehind(int variants, String method) {
    SplittableRandom random = new SplittableRandom(12);
    int runs = 300 * Integer.getInteger("lockbench.simulationScale", 1);
    int wrong = 0;
    for (int run = 0; run < runs; run++) {
      double[][] forks = new double[variants][20];
      for (double[] variant : forks) {
        Arrays.setAll(variant, set -> Math.exp(0.07 * random.nextGaussian()));
      }
      IntStream looks =
          method.equals("sequential") ? IntStream.rangeClosed(6, 20) : IntStream.of(6);
      wrong += looks.anyMatch(sets -> anyBehind(forks, sets, method)) ? 1 : 0;
    }
    assertThat(wrong / (double) runs).isLessThan(0.05 + 2 * Math.sqrt(0.05 * 0.95 / runs));
  }

  private static boolean anyBehind(double[][] forks, int sets, String method) {
    List<String> ids = IntStream.range(0, sets).mapToObj(Integer::toString).toList();
    Pairs pairs =
        method.equals("unpaired")
            ? Pairs.NONE
            : new Pairs(ids, forks.length - 1, method.equals("sequential"));
    List<Result> rows = new ArrayList<>();
    for (double[] variant : forks) {
      rows.add(
          new Result(
              "a.B.c",
              false,
              Mode.THROUGHPUT,
              1,
              Map.of(Result.VARIANT, "v" + rows.size()),
              Fixtures.metric("ops/s", Arrays.copyOf(variant, sets)),
              Map.of(),
              Map.of(),
              Jvm.UNKNOWN,
              false,
              false,
              pairs));
    }
    return Ranking.of(ResultSet.of("run", rows)).get(0).entries().stream()
        .anyMatch(entry -> entry.standing() == BEHIND);
  }
}
