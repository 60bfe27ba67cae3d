package org.lockbench.checks;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Carries out a plan. A search needs one CPU, so several run at once. The rest run alone. */
final class Execution {
  private static final int CPUS = Runtime.getRuntime().availableProcessors();
  private static final int MAX_WORKERS = 8;

  /** On a busy machine, real threads seldom run at the same moment. */
  private static final Duration SOAK_PATIENCE = Duration.ofMinutes(2);

  private final Project project;
  private final Plan plan;
  private final Ledger ledger;
  private final boolean oversubscribe;
  private final Path testLists;
  private final Races races;

  Execution(Project project, Plan plan, Ledger ledger, boolean oversubscribe) throws IOException {
    this.project = project;
    this.plan = plan;
    this.ledger = ledger;
    this.oversubscribe = oversubscribe;
    testLists = StressRunner.joinTestLists(project);
    races = new Races(project, plan);
  }

  void run() throws InterruptedException {
    if (plan.includesLayout()) {
      checkLayouts();
    }
    for (Check.Kind search : List.of(Check.Kind.ORDERING, Check.Kind.MODEL)) {
      inParallel(
          plan.jobs.stream().filter(job -> job.kind() == search).toList(), this::runInOneFork);
    }
    runRealThreads();
    inParallel(plan.seedings.stream().filter(s -> s.job().isSearch()).toList(), this::seedEach);
    plan.seedings.stream().filter(seeding -> !seeding.job().isSearch()).forEach(this::seed);
  }

  private void checkLayouts() throws InterruptedException {
    if (!Files.exists(Project.benchmarksJar())) {
      ledger.layoutsUnknown(Result.skipped(Project.benchmarksJar() + " has not been built"));
      return;
    }
    try {
      ledger.layouts(Layouts.check(project));
    } catch (IOException e) {
      ledger.layoutsUnknown(Result.error("the layout command failed", e.toString()));
    }
  }

  private void runRealThreads() {
    Map<Object, Queue<Job>> byFork =
        plan.jobs.stream()
            .filter(job -> !job.isSearch())
            .collect(
                Collectors.groupingBy(
                    races::jvmOf,
                    LinkedHashMap::new,
                    Collectors.toCollection(ConcurrentLinkedQueue::new)));
    byFork.values().forEach(this::runInOneFork);
  }

  private void runInOneFork(Queue<Job> jobs) {
    Job job = jobs.poll();
    if (job == null) {
      return;
    }
    try (Fork fork = new Fork(project, job, List.of(testLists))) {
      for (; job != null; job = jobs.poll()) {
        ledger.job(job, runOrSkip(fork, job));
      }
    }
  }

  private Result runOrSkip(Fork fork, Job job) {
    Class<?> test = plan.checkOf(job).stressTest;
    if (test != null && !oversubscribe && StressRunner.actors(test) > CPUS) {
      return Result.skipped("it needs " + StressRunner.actors(test) + " CPUs, not " + CPUS);
    }
    return races.run(fork, job);
  }

  private void seedEach(Queue<Plan.Seeding> seedings) {
    for (Plan.Seeding next = seedings.poll(); next != null; next = seedings.poll()) {
      seed(next);
    }
  }

  private void seed(Plan.Seeding seeding) {
    Job job = seeding.job();
    Path classes = project.output().resolve("bugs/" + job.subject() + "/" + seeding.bug().name);
    try (FileSystem sources = FileSystems.newFileSystem(Project.sourcesJar())) {
      Seeder.seed(seeding.bug(), sources.getPath("org/lockbench"), classes);
    } catch (IOException | Seeder.StaleEdit e) {
      ledger.bug(seeding, Result.error("the edit cannot be made", String.valueOf(e.getMessage())));
      return;
    }
    if (seeding.tried()) {
      try (Fork fork = new Fork(project, job, List.of(classes))) {
        Duration patience = job.kind() == Check.Kind.SOAK ? SOAK_PATIENCE : Duration.ZERO;
        ledger.bug(
            seeding,
            BugVerdict.of(ledger.resultOf(job), () -> races.runWithBug(fork, seeding), patience));
      }
    }
  }

  private static <T> void inParallel(List<T> items, Consumer<Queue<T>> worker)
      throws InterruptedException {
    Queue<T> queue = new ConcurrentLinkedQueue<>(items);
    int workers = Math.min(CPUS, MAX_WORKERS);
    Callable<Object> task = Executors.callable(() -> worker.accept(queue));
    ExecutorService pool = Executors.newFixedThreadPool(workers);
    try {
      for (Future<Object> done : pool.invokeAll(Collections.nCopies(workers, task))) {
        done.get();
      }
    } catch (ExecutionException e) {
      throw new IllegalStateException("the harness failed", e);
    } finally {
      pool.shutdown();
    }
  }
}
