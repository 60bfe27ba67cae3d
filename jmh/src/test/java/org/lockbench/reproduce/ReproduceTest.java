package org.lockbench.reproduce;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.lockbench.reproduce.Finding.AGREES;
import static org.lockbench.reproduce.Finding.DISAGREES;
import static org.lockbench.reproduce.Finding.NEEDS_MORE_CPUS;
import static org.lockbench.reproduce.Finding.NOT_MODELLED;
import static org.lockbench.reproduce.Finding.UNDECIDED;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lockbench.catalog.Catalog;
import org.lockbench.results.ResultSet;
import org.lockbench.run.Cell;

class ReproduceTest {
  private static final Mail EVICTION = Mails.named("eviction");
  private static final Mail PIN = Mails.named("pin");
  private static final Scale LARGE = new Scale(256, true);
  private static final Scale SMALL = new Scale(2, false);

  @TempDir Path folder;

  @Test
  void theMatricesCoverEveryPublishedFigure() {
    int figures = 0;
    for (Mail mail : Mails.ALL) {
      for (Point point : mail.points()) {
        assertThat(Figures.runs(mail, point).isEmpty()).isEqualTo(mail.credit().isEmpty());
        figures += Figures.runs(mail, point).size();
      }
    }
    assertThat(figures).isEqualTo(241);
    assertThat(Figures.speedup(EVICTION, EVICTION.tables().get(1).overBaseline("both", 96)))
        .isCloseTo(2.51, within(0.005));
  }

  @Test
  void everyBuildExistsAndClientsScaleToTheMachine() {
    List<Cell> cells = Reproduction.of(List.of(), 2, false).cells(Catalog.load(), Map.of());
    assertThat(cells).filteredOn(cell -> cell.folder().equals("freelist")).hasSize(4 * 5 + 9);
    assertThat(cells)
        .filteredOn(cell -> cell.folder().equals("eviction"))
        .extracting(cell -> cell.scenario().threads())
        .containsOnly(1, 2, 3);
    assertThat(new Scale(32, false).threads(EVICTION, 96)).isEqualTo(48);
    assertThat(new Scale(2, true).threads(EVICTION, 96)).isEqualTo(96);
  }

  @Test
  void aMailsOwnFiguresAgreeWithItsClaims() throws IOException {
    for (Mail mail : Mails.ALL) {
      if (!mail.equals(PIN) && !mail.credit().isEmpty()) {
        assertThat(findings(mail, LARGE, point -> around(Figures.runs(mail, point).get(0))))
            .as(mail.name())
            .contains(AGREES)
            .isSubsetOf(AGREES, NOT_MODELLED);
      }
    }
  }

  @Test
  void thePinMailsRunsShowItsLessonButNotItsWinner() throws IOException {
    assertThat(findings(PIN, LARGE, point -> Figures.runs(PIN, point)))
        .containsExactly(UNDECIDED, UNDECIDED, AGREES, NOT_MODELLED);
  }

  @Test
  void onlyALargeMachineCanRefuteAClaimAboutManyClients() throws IOException {
    Function<Point, List<Double>> bothLose =
        point -> around(point.build().name().equals("both") ? 50 : 100);
    assertThat(findings(EVICTION, LARGE, bothLose))
        .containsExactly(DISAGREES, DISAGREES, AGREES, DISAGREES);
    assertThat(findings(EVICTION, SMALL, bothLose))
        .containsExactly(DISAGREES, NEEDS_MORE_CPUS, NEEDS_MORE_CPUS, NEEDS_MORE_CPUS);
  }

  @Test
  void theTextPutsBothFiguresOnOneShortLine() throws IOException {
    String text = MailText.of(new SideBySide(EVICTION, List.of(bothGain(SMALL, 3))));
    assertThat(text).containsPattern("both +96 +2.51x +3 +1.50x").contains("Robert Haas");
    assertThat(text.lines()).allMatch(line -> line.length() <= 100);
  }

  @Test
  void aCrowdedRunStandsBesideAScaledOneInBothFormats() throws IOException {
    SideBySide sheet =
        new SideBySide(EVICTION, List.of(bothGain(SMALL, 3), bothGain(new Scale(2, true), 4)));
    assertThat(MailText.of(sheet))
        .containsPattern("published +threads +measured 1 +verdict +threads +measured 2")
        .containsPattern("both +96 +2.51x +3 +1.50x +better +96 +2.00x +better");
    assertThat(MailMarkdown.of(sheet))
        .contains("Robert Haas", "| both | 96 | 2.51x | 3 | 1.50x |", "| 96 | 2.00x |");
  }

  private Measurements bothGain(Scale scale, double score) throws IOException {
    return measure(
        EVICTION, scale, point -> around(point.build().name().equals("both") ? score : 2));
  }

  @Test
  void anUnknownThreadNamesTheChoices() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Reproduction.of(List.of("evict"), 2, false))
        .withMessageContainingAll("'evict'", "eviction, freelist");
  }

  private static List<Double> around(double score) {
    return IntStream.rangeClosed(-4, 4).mapToObj(step -> score * (1 + step / 1000.0)).toList();
  }

  private List<Finding> findings(Mail mail, Scale scale, Function<Point, List<Double>> forks)
      throws IOException {
    Measurements measured = measure(mail, scale, forks);
    return mail.claims().stream().map(claim -> Finding.of(claim, measured)).toList();
  }

  private Measurements measure(Mail mail, Scale scale, Function<Point, List<Double>> forks)
      throws IOException {
    List<Map<String, Object>> rows = new ArrayList<>();
    Set<Object> seen = new HashSet<>();
    for (Point point : mail.points()) {
      int threads = scale.threads(mail, point.clients());
      List<Double> scores = forks.apply(point);
      if (seen.add(List.of(threads, point.params()))) {
        Map<String, Object> metric =
            Map.of(
                "score", scores.get(0),
                "scoreUnit", "ops/us",
                "rawData", scores.stream().map(List::of).toList());
        rows.add(
            Map.of(
                "benchmark",
                "x.Benchmark.operation",
                "mode",
                "thrpt",
                "threads",
                threads,
                "params",
                point.params(),
                "primaryMetric",
                metric));
      }
    }
    Path file = folder.resolve("rows.json");
    new ObjectMapper().writeValue(file.toFile(), rows);
    return new Measurements(mail, scale, ResultSet.read(file));
  }
}
