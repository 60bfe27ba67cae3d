package org.lockbench.checks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import org.lockbench.checks.internal.mutants.Switch;
import org.lockbench.shmem.InvariantViolation;

/** The main class of a {@link Fork}: reads jobs, and answers each with its result. */
final class Worker {
  private static final int HANG_SECONDS = 90;

  /** A search finds hangs by itself, so this only stops one that is too slow to be of use. */
  private static final int MODEL_SECONDS = 900;

  private static final int STACKS_SHOWN = 8;

  private Worker() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    // A variant that spins must not outlive the build.
    ProcessHandle.current()
        .parent()
        .ifPresent(
            parent -> {
              var unused = parent.onExit().thenRun(() -> Runtime.getRuntime().halt(1));
            });
    PrintStream answers = System.out;
    System.setOut(System.err);
    BufferedReader jobs = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = jobs.readLine(); line != null; line = jobs.readLine()) {
      answers.println(Wire.encode(answer(Wire.decode(line, Object.class))));
      answers.flush();
    }
    System.exit(0);
  }

  private static Result answer(Object message) throws InterruptedException {
    if (message instanceof MutantChecks.MutatedJob mutated) {
      Switch.select(mutated.mutant());
      return mutated.summarise(runWithDeadline(mutated.job()));
    }
    return runWithDeadline((Job) message);
  }

  private static Result runWithDeadline(Job job) throws InterruptedException {
    boolean model = job.isSearch();
    int seconds = job.kind() == Check.Kind.MODEL ? MODEL_SECONDS : HANG_SECONDS;
    FutureTask<Result> task = new FutureTask<>(() -> run(job));
    new Thread(task, "check").start();
    try {
      return task.get(seconds, TimeUnit.SECONDS);
    } catch (TimeoutException e) {
      return model
          ? Result.error("the search took more than " + seconds + " s", stacks())
          : Result.wrong("the threads hang: no end after " + seconds + " s", stacks());
    } catch (ExecutionException e) {
      Throwable cause = e;
      while ((cause instanceof ExecutionException || cause instanceof InvocationTargetException)
          && cause.getCause() != null) {
        cause = cause.getCause();
      }
      return cause instanceof InvariantViolation
          ? Result.thrown(cause)
          : Result.error("the check could not run: " + cause, Result.stackTrace(cause));
    }
  }

  private static Result run(Job job) throws Exception {
    Check check =
        new Suites(UnderTest.CATALOG)
            .of(UnderTest.CATALOG.subject(job.subject()))
            .check(job.check());
    UnderTest.select(job.variants());
    Result result = check.body.run(job);
    if (!result.passed()) {
      return result;
    }
    for (Map.Entry<String, String> wanted : job.variants().entrySet()) {
      if (!UnderTest.loaded(wanted.getKey(), wanted.getValue())) {
        return Result.error("the check never loaded " + wanted, "");
      }
    }
    return result.count() > 0 ? result : Result.error("the check took no samples", "");
  }

  /** Where the threads of a check are, for the report of a hang. */
  static String stacks() {
    return Thread.getAllStackTraces().entrySet().stream()
        .filter(entry -> !entry.getKey().equals(Thread.currentThread()))
        .map(
            entry ->
                Arrays.stream(entry.getValue())
                    .map(frame -> "\n    at " + frame)
                    .collect(Collectors.joining("", entry.getKey().getName(), "")))
        .filter(stack -> stack.contains("org.lockbench"))
        .limit(STACKS_SHOWN)
        .collect(Collectors.joining("\n"));
  }
}
