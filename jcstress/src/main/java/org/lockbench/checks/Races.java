package org.lockbench.checks;

import java.nio.file.Path;

/** Runs the jobs of one run, and gives each JCStress test its share of the time. */
final class Races {
  Races(Project project, Plan plan, Path testLists) {}

  Result run(Fork fork, Job job) {
    return fork.run(job);
  }

  Result runWithBug(Fork fork, Plan.Seeding seeding) {
    return fork.run(seeding.job());
  }

  void writeReports() throws InterruptedException {}
}
