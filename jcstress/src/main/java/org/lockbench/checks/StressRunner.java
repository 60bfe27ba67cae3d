package org.lockbench.checks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.lockbench.backend.ThreadWaiter;
import org.openjdk.jcstress.annotations.Actor;

/** Runs a JCStress test in a worker until it fails, its actors have raced enough, or time is up. */
final class StressRunner {
  /** The system property that tells a worker the run's folder of evidence. */
  static final String EVIDENCE = "checks.evidence";

  /**
   * Rounds take these in turn. Actors that meet before every sample nearly always overlap, and
   * those that meet less often drift apart, and so reach each other's later steps.
   */
  private static final int[] STRIDES = {1, 4};

  /** The first of so many rounds parks for real, so that a lost wake-up hangs. */
  private static final int ROUNDS_PER_PARKING = 15;

  private StressRunner() {}

  static long actors(Class<?> test) {
    return Stream.of(test.getMethods()).filter(m -> m.isAnnotationPresent(Actor.class)).count();
  }

  /** Returns a folder to put first on a worker's class path. */
  static Path joinTestLists(Project project) throws IOException {
    Path folder = project.output().resolve("tests");
    Jcstress.joinTestLists(project.plugins(), test -> true, folder);
    return folder;
  }

  static Result run(Class<?> type, Job job) throws ReflectiveOperationException, IOException {
    Jcstress test = new Jcstress(type);
    Effort effort = job.effort();
    long deadline = System.nanoTime() + effort.stressDeadline.toNanos();
    long goal = test.hasRivalActors() ? effort.overlaps : 0;
    long overlaps = 0;
    int round = 0;
    Result grade;
    do {
      Fixture.waiters = round % ROUNDS_PER_PARKING == 0 ? ThreadWaiter::new : EagerWaiter::new;
      overlaps += test.runRound(STRIDES[round++ % STRIDES.length]);
      grade = test.grade();
    } while (grade.passed()
        && (round < effort.minRounds() || overlaps < goal || grade.count() < effort.samples)
        && System.nanoTime() - deadline < 0);
    Fixture.waiters = ThreadWaiter::new;
    Result result = grade.passed() ? weigh(grade, overlaps, goal) : grade;
    String evidence = System.getProperty(EVIDENCE);
    // JCStress's page would show an inconclusive test as passed.
    if (evidence != null && !result.inconclusive()) {
      test.writeReport(Races.reportOf(Path.of(evidence), job), job + ": " + result.finding());
    }
    return result;
  }

  /** The verdict on a test in which JCStress found nothing wrong. */
  static Result weigh(Result grade, long overlaps, long goal) {
    boolean raced = overlaps >= goal;
    String finding =
        raced
            ? String.format(Locale.ROOT, "%,d overlapped", overlaps)
            : String.format(
                Locale.ROOT,
                "the actors overlapped in %,d of %,d samples, and %,d are needed",
                overlaps,
                grade.count(),
                goal);
    return new Result(
        raced ? Result.Status.PASSED : Result.Status.INCONCLUSIVE,
        grade.count(),
        finding,
        grade.evidence());
  }
}
