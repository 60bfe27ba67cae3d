package org.lockbench.checks.internal.mutants;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import org.lockbench.internal.UsageException;

/** One sitting: makes the mutants, hunts the wanted ones, and reports. */
public final class Campaign {
  /**
   * What the user asked for.
   *
   * @param subjects empty for all
   * @param text what a mutant's name must contain
   */
  public record Request(List<String> subjects, String text, Instant deadline) {}

  private final Checks checks;
  private final Request request;
  private final Mutants mutants;
  private final Journal journal;

  /** The journal outlives the sitting. */
  public Campaign(Checks checks, Request request, Build build, Path journalFile)
      throws IOException {
    this.checks = checks;
    this.request = request;
    mutants = new Mutants(new Javac(), build.sources());
    journal = new Journal(journalFile, build.fingerprint());
  }

  /** Leaves the classes and the evidence in {@code output}, and returns whether all is well. */
  public boolean run(Path output, PrintStream progress, PrintStream out)
      throws IOException, InterruptedException {
    Map<String, String> reasons = Harmless.committed();
    reasons.keySet().removeIf(name -> !isWanted(name));
    List<Mutant> wanted = new ArrayList<>(mutants.all);
    wanted.removeIf(mutant -> !isWanted(mutant.name()));
    if (wanted.isEmpty()) {
      throw new UsageException("no mutant matches that selection");
    }
    Path classes = output.resolve("mutants");
    for (Mutant illegal : mutants.compile(classes)) {
      if (wanted.remove(illegal)) {
        out.println("Left out, because it is not legal Java: " + illegal.name());
      }
    }
    Scorecard scorecard = new Scorecard(huntAll(wanted, classes, progress), reasons);
    Path evidence = Files.write(output.resolve("mutants.txt"), scorecard.evidence());
    boolean passed = scorecard.print(out);
    out.println((passed ? "PASSED" : "FAILED") + ". Every mutant's fate is in " + evidence);
    return passed;
  }

  /** A subject has its own package, and those without a subject that it uses, but for the seam. */
  private boolean isWanted(String mutant) {
    String folder = Source.folderOf(mutant);
    if (request.subjects.isEmpty() || !mutant.contains(request.text)) {
      return mutant.contains(request.text);
    }
    Set<String> homes =
        checks.subjectsByFolder().containsKey(folder) ? Set.of(folder) : usersOf(folder);
    return !folder.equals("backend")
        && subjectsIn(homes).stream().anyMatch(request.subjects::contains);
  }

  /** The other packages that import this one. */
  private Set<String> usersOf(String folder) {
    return mutants.sources.stream()
        .filter(source -> source.text().contains("import org.lockbench." + folder + "."))
        .map(source -> Source.folderOf(source.file()))
        .filter(user -> !user.equals(folder))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private List<String> subjectsIn(Collection<String> folders) {
    return checks.subjectsByFolder().entrySet().stream()
        .filter(entry -> folders.contains(entry.getKey()))
        .flatMap(entry -> entry.getValue().stream())
        .toList();
  }

  private List<Checks.Probe> probesIn(Collection<String> folders) {
    return subjectsIn(folders).stream().flatMap(name -> checks.probes(name).stream()).toList();
  }

  private List<Fate> huntAll(List<Mutant> wanted, Path classes, PrintStream progress)
      throws IOException, InterruptedException {
    List<Callable<List<Fate>>> hunts = new ArrayList<>();
    wanted.stream()
        .collect(Collectors.groupingBy(Mutant::folder, TreeMap::new, Collectors.toList()))
        .forEach((folder, own) -> hunts.add(() -> hunt(folder, own, classes, progress)));
    ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    try {
      List<Fate> fates = new ArrayList<>();
      for (Future<List<Fate>> done : pool.invokeAll(hunts)) {
        fates.addAll(done.get());
      }
      return fates;
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Hunt.BrokenCheck broken) {
        throw new IOException(broken.getMessage(), e);
      }
      throw new IllegalStateException("the harness failed", e);
    } finally {
      pool.shutdown();
    }
  }

  private List<Fate> hunt(String folder, List<Mutant> own, Path classes, PrintStream progress) {
    try (Checks.Session session = checks.open(classes)) {
      Hunt hunt =
          new Hunt(
              probesIn(List.of(folder)),
              probesIn(usersOf(folder)),
              session,
              journal,
              request.deadline);
      List<Fate> fates = new ArrayList<>();
      for (Mutant mutant : own) {
        Fate fate = hunt.fateOf(mutant);
        fates.add(fate);
        if (fate.end() != Fate.End.UNTRIED) {
          String end = fate.end().name().toLowerCase(Locale.ROOT);
          progress.printf("[%s/%s] %-8s %s%n", fates.size(), own.size(), end, mutant.name());
        }
      }
      return fates;
    }
  }
}
