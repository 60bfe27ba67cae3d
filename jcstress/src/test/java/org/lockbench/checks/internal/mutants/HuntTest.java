package org.lockbench.checks.internal.mutants;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lockbench.checks.internal.mutants.Checks.Outcome;
import org.lockbench.checks.internal.mutants.Checks.Probe;
import org.lockbench.checks.internal.mutants.Checks.Status;
import org.lockbench.checks.internal.mutants.Checks.Tool;

class HuntTest {
  private static final Mutant MUTANT =
      new Mutant(7, "m", Mutant.Kind.LOCK, "a/A.java", 1, List.of());

  @TempDir Path folder;

  /** By probe and mutant, the answers other than a pass. */
  private final Map<String, Status> answers = new HashMap<>();

  private final List<String> runs = new ArrayList<>();

  private final Checks.Session session =
      new Checks.Session() {
        @Override
        public Outcome run(Probe probe, int mutant, int schedules) {
          String run = probe.name() + " " + mutant;
          runs.add(run);
          List<Integer> reached = probe.name().equals("far") ? List.of() : List.of(MUTANT.number());
          return new Outcome(answers.getOrDefault(run, Status.PASSED), "finding", reached);
        }

        @Override
        public void close() {}
      };

  private Fate.End sitting(String build, Instant deadline) throws IOException {
    runs.clear();
    List<Probe> probes =
        List.of(
            new Probe("slow", "slow", Tool.LINCHECK, 1),
            new Probe("far", "far", Tool.ORDERING, 1),
            new Probe("quick", "quick", Tool.ORDERING, 1));
    Journal journal = new Journal(folder.resolve("journal"), build);
    return new Hunt(probes, List.of(), session, journal, deadline).fateOf(MUTANT).end();
  }

  @Test
  void runsOnlyWhatReachesTheMutantUpToTheFirstCatch() throws IOException {
    answers.put("quick 7", Status.WRONG);
    assertThat(sitting("1", Instant.MAX)).isEqualTo(Fate.End.CAUGHT);
    assertThat(runs).containsExactly("far -1", "quick -1", "quick 7");
  }

  @Test
  void aSecondSittingRepeatsNothingEvenAfterALineWasCutShort() throws IOException {
    assertThat(sitting("1", Instant.MIN)).isEqualTo(Fate.End.UNTRIED);
    assertThat(sitting("1", Instant.MAX)).isEqualTo(Fate.End.SURVIVED);
    Files.writeString(folder.resolve("journal"), "{\"build\":\"1\",\"att", APPEND);
    assertThat(sitting("1", Instant.MAX)).isEqualTo(Fate.End.SURVIVED);
    assertThat(runs).isEmpty();
  }

  @Test
  void aNewBuildTrustsNoOldCatchButTriesItFirst() throws IOException {
    answers.put("slow 7", Status.WRONG);
    assertThat(sitting("1", Instant.MAX)).isEqualTo(Fate.End.CAUGHT);
    answers.clear();
    assertThat(sitting("2", Instant.MAX)).isEqualTo(Fate.End.SURVIVED);
    assertThat(runs).startsWith("slow -1", "slow 7");
  }

  @Test
  void aCheckThatCouldNotRunCatchesNothing() throws IOException {
    answers.put("quick 7", Status.UNKNOWN);
    assertThat(sitting("1", Instant.MAX)).isEqualTo(Fate.End.SURVIVED);
  }

  @Test
  void aCheckThatAlwaysFailsCatchesNothing() {
    answers.putAll(Map.of("quick -1", Status.WRONG, "quick 7", Status.WRONG));
    assertThatThrownBy(() -> sitting("1", Instant.MAX))
        .hasMessage("quick does not pass without a mutant: finding");
  }
}
