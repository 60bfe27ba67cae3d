package org.lockbench.checks;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.checks.internal.mutants.Checks;
import org.lockbench.checks.internal.mutants.Switch;

/** Offers the jobs of a plain run to the hunt for mutants. */
final class MutantChecks implements Checks {
  /** A job with a mutant switched on. Without one, its evidence is the mutants that it reaches. */
  record MutatedJob(Job job, int mutant) implements Serializable {
    /** In the worker, once the job has run. */
    Result summarise(Result result) {
      String reached =
          mutant == Switch.NO_MUTANT
              ? Switch.reached().mapToObj(String::valueOf).collect(Collectors.joining("\n"))
              : "";
      return new Result(result.status(), result.count(), result.finding(), reached);
    }
  }

  private static final Map<Check.Kind, Tool> TOOLS =
      Map.of(
          Check.Kind.ORDERING, Tool.ORDERING,
          Check.Kind.SCRIPT, Tool.SCRIPT,
          Check.Kind.MODEL, Tool.LINCHECK);

  private final Project project;
  private final Map<String, List<String>> subjectsByFolder = new LinkedHashMap<>();
  private final Map<Probe, Job> jobs = new LinkedHashMap<>();

  MutantChecks(Project project, Catalog catalog) {
    this.project = project;
    for (Subject<?> subject : catalog.subjects()) {
      String folder = subject.definition().getClass().getPackageName().split("\\.", -1)[2];
      subjectsByFolder.computeIfAbsent(folder, unused -> new ArrayList<>()).add(subject.name());
    }
    Selection everything = new Selection(List.of(), List.of(), List.of(), "", /* deep= */ false);
    Plan plan = new Plan(catalog, new Suites(catalog)::of, everything);
    Set<Map<String, String>> behindSeams =
        plan.jobs.stream()
            .filter(job -> job.kind() == Check.Kind.ORDERING)
            .map(Job::variants)
            .collect(Collectors.toSet());
    for (Job job : plan.jobs) {
      Tool tool = TOOLS.get(job.kind());
      // Where the ordering checker can look, Lincheck would take far longer to say the same.
      if (tool != null && !(tool == Tool.LINCHECK && behindSeams.contains(job.variants()))) {
        String check = job.subject() + " " + job.check();
        jobs.put(new Probe(job.toString(), check, tool, job.schedules()), job);
      }
    }
  }

  @Override
  public Map<String, List<String>> subjectsByFolder() {
    return subjectsByFolder;
  }

  @Override
  public List<Probe> probes(String subject) {
    return jobs.keySet().stream().filter(probe -> jobOf(probe).subject().equals(subject)).toList();
  }

  private Job jobOf(Probe probe) {
    return Objects.requireNonNull(jobs.get(probe));
  }

  @Override
  public Session open(Path mutatedClasses) {
    Map<Tool, Fork> forks = new EnumMap<>(Tool.class);
    return new Session() {
      @Override
      public Outcome run(Probe probe, int mutant, int schedules) {
        Job job = jobOf(probe).withSchedules(schedules);
        Fork fork =
            forks.computeIfAbsent(
                probe.tool(), unused -> new Fork(project, job, List.of(mutatedClasses)));
        return outcomeOf(fork.run(new MutatedJob(job, mutant)));
      }

      @Override
      public void close() {
        forks.values().forEach(Fork::close);
      }
    };
  }

  private static Outcome outcomeOf(Result result) {
    // A mutant may throw or hang while a model is still setting its scene.
    boolean threw = result.finding().matches("the check could not run: \\S+(Exception|Hang)\\b.*");
    return switch (threw ? Result.Status.WRONG : result.status()) {
      case PASSED ->
          new Outcome(Status.PASSED, "", result.evidence().lines().map(Integer::valueOf).toList());
      case WRONG -> new Outcome(Status.WRONG, result.finding(), List.of());
      default -> new Outcome(Status.UNKNOWN, result.finding(), List.of());
    };
  }
}
