package org.lockbench.checks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.internal.Patch;

/** Runs the jobs of one run, and gives each JCStress test its share of the time. */
final class Races {
  /** What tests may take beyond their allowances, in all, before the next ones are hurried. */
  private static final Duration SLACK = Duration.ofSeconds(45);

  private static final Duration ALLOWANCE = Duration.ofMillis(500);
  private static final Duration MILLION_ALLOWANCE = Duration.ofSeconds(4);

  private final Project project;
  private final Plan plan;

  /** The test that takes a million samples, for the before and the after of each patch. */
  private final Map<Plan.Row, Job> longTests = new HashMap<>();

  /** Only JCStress tests touch this, and they run one at a time. */
  private Duration timeLeft = SLACK;

  Races(Project project, Plan plan) {
    this.project = project;
    this.plan = plan;
    if (project.plugins().isEmpty()) {
      plan.jobs.stream()
          .filter(job -> job.kind() == Check.Kind.STRESS && isSideOfPatch(job))
          .forEach(job -> longTests.putIfAbsent(Plan.Row.of(job), job));
    }
  }

  /** Whether the job's variant is the before or the after of one of the tour's patches. */
  static boolean isSideOfPatch(Job job) {
    return UnderTest.CATALOG.subjects().stream()
        .filter(subject -> subject.name().equals(job.subject()) && Patch.of(subject).isPresent())
        .anyMatch(subject -> sides(subject).contains(job.variant()));
  }

  private static List<String> sides(Subject<?> subject) {
    return List.of(subject.before(), subject.after());
  }

  /** The folder of JCStress's report on an entry. It exists only if the test got a verdict. */
  static Path reportOf(Path evidence, String title) {
    return evidence.resolve("jcstress").resolve(Entry.stemOf(title));
  }

  static Path reportOf(Path evidence, Job job) {
    return reportOf(evidence, job.effort() == Effort.HUNT ? "seeded " + job : job.toString());
  }

  /**
   * Jobs with equal keys share a JVM. With one to itself, a variant is compiled as in a benchmark,
   * but warming it up takes longer than its tests. So in a plain run our rivals share.
   */
  Object jvmOf(Job job) {
    boolean alone =
        job.effort() == Effort.DEEP
            || !project.plugins().isEmpty()
            || longTests.containsKey(Plan.Row.of(job));
    return alone ? List.of(job.subject(), job.variants(), job.jit()) : job.subject();
  }

  Result run(Fork fork, Job job) {
    if (job.kind() != Check.Kind.STRESS) {
      return fork.run(job);
    }
    boolean isLong = job.equals(longTests.get(Plan.Row.of(job)));
    boolean hurried = (timeLeft.isNegative() && job.effort() != Effort.DEEP) || lacksCpus(job);
    long start = System.nanoTime();
    Result result =
        fork.run(job.withEffort(hurried ? Effort.HURRIED : isLong ? Effort.MILLION : job.effort()));
    timeLeft =
        timeLeft.plus(isLong ? MILLION_ALLOWANCE : ALLOWANCE).minusNanos(System.nanoTime() - start);
    return result;
  }

  private boolean lacksCpus(Job job) {
    Class<?> test = plan.checkOf(job).stressTest;
    return test != null && StressRunner.actors(test) > Runtime.getRuntime().availableProcessors();
  }

  Result runWithBug(Fork fork, Plan.Seeding seeding) {
    if (seeding.job().kind() != Check.Kind.STRESS) {
      return fork.run(seeding.job());
    }
    Job hunt = seeding.job().withEffort(Effort.HUNT);
    Result result = fork.run(hunt);
    // The worker does not know the bug, and several bugs may share a test.
    Path report = reportOf(project.output(), hunt);
    try {
      if (Files.exists(report)) {
        Files.move(report, reportOf(project.output(), Entry.titleOf(seeding)));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return result;
  }
}
