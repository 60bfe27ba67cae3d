package org.lockbench.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.lockbench.checks.internal.ActorClock;
import org.lockbench.checks.pin.PinStress;

/** The evidence that the actors of a JCStress test really raced. */
@Isolated
class OverlapTest {
  @Test
  void actorsThatTakeTurnsNeverOverlap() {
    ActorClock.reset(2);
    tick(0, 0, 1, 1);
    tick(1, 1, 0, 0);
    assertThat(ActorClock.overlaps()).isZero();
  }

  @Test
  void actorsThatAreBusyWithDifferentSamplesDoNotOverlap() {
    ActorClock.reset(2);
    tick(0, 0, 0, 1, 1, 0, 1, 1);
    assertThat(ActorClock.overlaps()).isZero();
  }

  @Test
  void aSampleCountsIfAllItsActorsAreInsideAtOnce() {
    ActorClock.reset(3);
    tick(0, 1, 2, 0, 2, 1);
    tick(0, 1, 0, 2, 1, 2);
    assertThat(ActorClock.overlaps()).isEqualTo(1);
  }

  @Test
  void manySamplesWithFewOverlapsAreInconclusive() {
    Result grade = Result.passed(5_000_000);
    assertThat(StressRunner.weigh(grade, 9_999, 10_000).inconclusive()).isTrue();
    assertThat(StressRunner.weigh(grade, 10_000, 10_000).passed()).isTrue();
  }

  /** The cleaner waits for the leaver, so these two overlap even on one CPU. */
  @Test
  @Timeout(120)
  void theGeneratedRunnerIsTimedAndJcstressReportsOnIt(@TempDir Path folder) throws Exception {
    UnderTest.select(Map.of());
    Jcstress test = new Jcstress(PinStress.Cleanup.class);
    long overlaps = 0;
    while (overlaps == 0 && test.grade().passed()) {
      overlaps = test.runRound(1);
    }
    assertThat(test.grade().passed()).isTrue();
    assertThat(overlaps).isLessThan(test.grade().count());

    test.writeReport(folder, "<b>variant");
    assertThat(Files.readString(folder.resolve(PinStress.class.getName() + ".Cleanup.html")))
        .contains("The cleaner is the sole pinner", "&lt;b>variant");
  }

  private static void tick(int... actors) {
    for (int actor : actors) {
      ActorClock.tick(actor);
      long now = System.nanoTime();
      while (System.nanoTime() == now) {
        Thread.onSpinWait();
      }
    }
  }
}
