package org.lockbench.duel.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lockbench.duel.internal.Made.EFFORT;
import static org.lockbench.duel.internal.Made.OPEN;
import static org.lockbench.duel.internal.Made.contender;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lockbench.duel.internal.Objections.Objection;
import org.lockbench.results.internal.Json;

/** When turns are objected to, and how they add up, on made-up timings. */
class TurnsTest {
  private static final Pacing TURNS = new Pacing(5, 1);
  private static final long MS = 1_000_000;

  private Contender contender = contender(1, OPEN);
  private boolean fixtures;
  private Duration cpuAtRest = Duration.ZERO;

  private static Lap lap(double wallMillis, double callMillis, long compileMillis) {
    return new Lap((long) (wallMillis * MS), wallMillis * MS, callMillis * MS, 1, compileMillis);
  }

  private Script script() {
    return Script.of(contender, TURNS, EFFORT);
  }

  private List<Lap> turns(Lap each) {
    return new ArrayList<>(Collections.nCopies(script().measurement().count(), each));
  }

  private Showing showing(List<Lap> turns) {
    List<Lap> warmup = Collections.nCopies(5, lap(200, 0.001, 0));
    return new Showing(
        contender, script(), fixtures, warmup, turns, Duration.ofSeconds(1), cpuAtRest);
  }

  private static long turnAfter(Optional<Objection> objection) {
    return objection.map(Objection::remedy).orElse(TURNS).turnMillis();
  }

  @ParameterizedTest
  @CsvSource({"5.2, 0.001, 5", "6, 1, 5", "10, 10, 60", "100, 100, 0", "25, 0, 80", "300, 0, 0"})
  void aTurnOutlastsOperationsAndSetUp(double wallMillis, double callMillis, long turn) {
    Showing fork = showing(turns(lap(wallMillis, callMillis, 0)));
    assertThat(turnAfter(Objections.toTheTurnsLength(fork, TURNS))).isEqualTo(turn);
  }

  @Test
  void oneDelayedTurnIsNoObjection() {
    List<Lap> turns = turns(lap(5.2, 0.001, 0));
    turns.set(0, lap(400, 100, 0));
    assertThat(Objections.toTheTurnsLength(showing(turns), TURNS)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"20, 5", "100, 100", "900, 0"})
  void workInTheRivalsTurnsLengthensOrEndsThem(long cpuMillis, long turn) {
    cpuAtRest = Duration.ofMillis(cpuMillis);
    Showing fork = showing(turns(lap(5, 0.001, 0)));
    assertThat(turnAfter(Objections.toWorkAtRest(fork, TURNS))).isEqualTo(turn);
  }

  @ParameterizedTest
  @CsvSource({"0.0015, false, 5", "0.003, false, 100", "0.0002, false, 5", "0.0002, true, 0"})
  void turnsMustScoreAsLongIterationsDo(double callMillis, boolean resets, long turn) {
    fixtures = resets;
    Showing fork = showing(turns(lap(5, callMillis, 0)));
    assertThat(turnAfter(Objections.toTheTurnsScore(fork, TURNS))).isEqualTo(turn);
  }

  @Test
  void onlyAWarmupThatWasLeftOpenIsLengthened() {
    List<Lap> turns = turns(lap(5, 0.001, 0));
    assertThat(Objections.toTheWarmup(showing(turns), TURNS)).isEmpty();

    turns.set(turns.size() - 2, lap(5, 0.001, 40));
    Pacing longer = Objections.toTheWarmup(showing(turns), TURNS).orElseThrow().remedy();
    assertThat(Script.of(contender, longer, EFFORT).warmup().total()).hasSeconds(4);

    contender = contender(1, new Declared.Phase(3, Duration.ofSeconds(2)));
    assertThat(Objections.toTheWarmup(showing(turns), TURNS).orElseThrow().remedy())
        .isEqualTo(TURNS);
    assertThat(Script.of(contender, longer, EFFORT).warmup().total()).hasSeconds(6);
  }

  @Test
  void crowdsColdCodeAndLargeHeapsGetWholeForks() {
    assertThat(Objections.beforehand(List.of(contender, contender), TURNS, EFFORT)).isEmpty();
    for (Contender each :
        List.of(
            contender(3, OPEN),
            contender(1, new Declared.Phase(0, null)),
            contender(1, OPEN, "-Xmx4g"))) {
      assertThat(turnAfter(Objections.beforehand(List.of(each, each), TURNS, EFFORT))).isZero();
    }
  }

  /** Two turns of 5 ms with 5 calls each, and a stall of 90 ms with one: 11 calls in 100 ms. */
  @ParameterizedTest
  @CsvSource({"ops/ms, 1, 0.0111111, 0.11", "ms/op, 1, 90, 9.0909", "'#', 5, 1, 11"})
  void aStallCountsForAsLongAsItLasted(String unit, double usual, double stalled, double total) {
    List<Lap> turns = turns(lap(5, 1, 0));
    int stall = script().lead() + 1;
    turns.set(stall, lap(90, 90, 0));
    ObjectNode row = Json.MAPPER.createObjectNode();
    ArrayNode scores =
        row.putObject("primaryMetric").put("scoreUnit", unit).putArray("rawData").addArray();
    for (int turn = 0; turn < turns.size(); turn++) {
      scores.add(turn < script().lead() ? 1e9 : turn == stall ? stalled : usual);
    }

    JsonNode iterations =
        GuestRows.of(row, showing(turns), TURNS, EFFORT).at("/primaryMetric/rawData/0");

    assertThat(iterations).hasSize(3);
    assertThat(iterations.get(0).asDouble()).isCloseTo(total, within(1e-4));
    assertThat(Pacing.of(row)).isEqualTo(TURNS);
  }
}
