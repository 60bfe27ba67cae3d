package org.lockbench.locks.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicLong;
import org.lockbench.catalog.Trait;
import org.lockbench.internal.Patience;
import org.lockbench.internal.Throwables;
import org.lockbench.run.RunFailure;
import org.lockbench.workload.Scenario;

/** Counts a scenario's locks, in a class loader of its own, so that no two share compiled code. */
public final class Census {
  private static final Duration ITERATION = Duration.ofMillis(500);

  private final int iterations;
  private final Duration iteration;
  private final int operationsEach;

  private Census(int iterations, Duration iteration, int operationsEach) {
    this.iterations = iterations;
    this.iteration = iteration;
    this.operationsEach = operationsEach;
  }

  public static Census lasting(Duration time) {
    return new Census((int) time.dividedBy(ITERATION), ITERATION, 1);
  }

  /** For counts that must not depend on the speed of the machine. */
  static Census ofOperations(int operationsEach) {
    return new Census(1, Duration.ZERO, operationsEach);
  }

  /** With the warm-up. */
  public Duration timeForEach() {
    return iteration.multipliedBy(iterations + 1);
  }

  public LockTable take(Scenario scenario) {
    try (CountingLoader loader = new CountingLoader(pluginsOf(scenario))) {
      AtomicLong progress = new AtomicLong();
      Callable<?> run = newRun(loader, scenario, progress);
      return LockTable.of(scenario, (LockCount.Totals) Patience.call(run::call, progress::get));
    } catch (ExecutionException e) {
      Throwable cause =
          Throwables.chain(e).stream()
              .filter(link -> !(link instanceof ExecutionException))
              .findFirst()
              .orElse(e);
      throw new RunFailure(scenario + " failed: " + Throwables.describe(cause));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Callable<?> newRun(ClassLoader loader, Scenario scenario, AtomicLong progress) {
    try {
      return (Callable<?>)
          loader
              .loadClass(CountingRun.class.getName())
              .getConstructors()[0]
              .newInstance(
                  scenario.subject().name(),
                  scenario.valuesInUnits(),
                  scenario.threads(),
                  scenario.traits().contains(Trait.WAITS_OUTSIDE_BACKEND),
                  iterations,
                  iteration,
                  operationsEach,
                  progress);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot load the counting run", e);
    }
  }

  private static URL[] pluginsOf(Scenario scenario) throws IOException {
    List<URL> jars = new ArrayList<>();
    for (Path jar : scenario.catalog().pluginJars()) {
      jars.add(jar.toUri().toURL());
    }
    return jars.toArray(URL[]::new);
  }
}
