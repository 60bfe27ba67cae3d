package org.lockbench.checks;

import static org.jetbrains.lincheck.datastructures.ManagedStrategyGuaranteeKt.forClasses;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jetbrains.kotlinx.lincheck.execution.ExecutionResult;
import org.jetbrains.kotlinx.lincheck.execution.ExecutionResultKt;
import org.jetbrains.kotlinx.lincheck.execution.ExecutionScenario;
import org.jetbrains.kotlinx.lincheck.runner.ExecutionScenarioRunner;
import org.jetbrains.kotlinx.lincheck.runner.UseClocks;
import org.jetbrains.kotlinx.lincheck.strategy.IncorrectResultsFailure;
import org.jetbrains.kotlinx.lincheck.strategy.LincheckFailure;
import org.jetbrains.kotlinx.lincheck.strategy.Strategy;
import org.jetbrains.kotlinx.lincheck.strategy.StrategyKt;
import org.jetbrains.kotlinx.lincheck.strategy.UnexpectedExceptionFailure;
import org.jetbrains.kotlinx.lincheck.strategy.ValidationFailure;
import org.jetbrains.kotlinx.lincheck.strategy.managed.ManagedStrategySettings;
import org.jetbrains.kotlinx.lincheck.strategy.managed.modelchecking.ModelCheckingStrategy;
import org.jetbrains.kotlinx.lincheck.util.ExceptionResult;
import org.jetbrains.lincheck.datastructures.ManagedStrategyGuarantee;
import org.jetbrains.lincheck.datastructures.verifier.Verifier;
import org.jetbrains.lincheck.jvm.agent.LincheckInstrumentation;
import org.jspecify.annotations.Nullable;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.backend.HeldLocks;
import org.lockbench.backend.PrivateInts;
import org.lockbench.backend.SpinDelay;
import org.lockbench.checks.internal.mutants.Switch;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.workload.Trial;

/**
 * Runs scenarios under Lincheck: first in its own order, fewest thread switches first, and then in
 * {@link RandomSchedules}. Its public API allows no second strategy, so this class and that one use
 * its internals, and are tied to its version.
 */
final class Explorer {
  private static final long SCHEDULE_TIMEOUT_MILLIS = 60_000;
  private static final int SYSTEMATIC_SHARE = 5;
  private static final int TURNS_BEFORE_SWITCH = 10;

  /** A loop that turns this often is a hang. */
  private static final int LOOP_BOUND = 1_001;

  private static final int RECURSION_BOUND = 20;
  private static final Map<String, Boolean> IS_RECORD = new ConcurrentHashMap<>();

  private final ManagedStrategySettings settings =
      new ManagedStrategySettings(
          SCHEDULE_TIMEOUT_MILLIS,
          TURNS_BEFORE_SWITCH,
          LOOP_BOUND,
          RECURSION_BOUND,
          /* checkObstructionFreedom= */ false,
          /* analyzeStdLib= */ true,
          /* awaitLoopsAnalysisEnabled= */ true,
          guarantees());
  private final Class<?> testClass;
  private final Verifier verifier;
  private int explored;

  Explorer(Class<?> testClass, Verifier verifier) {
    this.testClass = testClass;
    this.verifier = verifier;
  }

  /** The result counts the schedules of every scenario so far. */
  Result explore(ExecutionScenario scenario, int schedules) {
    int target = explored + schedules;
    LincheckFailure failure = run(scenario, schedules / SYSTEMATIC_SHARE, /* random= */ false);
    if (failure == null) {
      failure = run(scenario, target - explored, /* random= */ true);
    }
    return failure == null ? Result.passed(explored) : describe(failure);
  }

  private @Nullable LincheckFailure run(ExecutionScenario scenario, int schedules, boolean random) {
    ExecutionScenarioRunner runner =
        new ExecutionScenarioRunner(
            scenario,
            testClass,
            scenario.getValidationFunction(),
            SCHEDULE_TIMEOUT_MILLIS,
            UseClocks.ALWAYS);
    var context = LincheckInstrumentation.INSTANCE.getContext();
    try (Strategy strategy =
        random
            ? new RandomSchedules(runner, settings, context, explored)
            : new ModelCheckingStrategy(runner, settings, false, context)) {
      runner.initializeStrategy(strategy);
      return StrategyKt.runIteration(
          strategy,
          schedules,
          (tried, results) -> {
            explored++;
            return verifier.verifyResults(tried, results);
          });
    }
  }

  /** A thread that throws may strand the others, so what it threw comes before a hang. */
  private Result describe(LincheckFailure failure) {
    String report = failure.toString();
    String screen = Interleaving.screen(report);
    String interleaving = screen.isEmpty() ? report : screen + Result.END_OF_SCREEN + report;
    Optional<Throwable> thrown = thrownIn(failure.getResults());
    Result result;
    if (failure instanceof UnexpectedExceptionFailure) {
      result = Result.error("Lincheck failed", interleaving);
    } else if (thrown.isPresent()) {
      result = Result.thrown(thrown.get(), interleaving);
    } else if (failure instanceof ValidationFailure validation) {
      result = Result.thrown(validation.getException(), interleaving);
    } else if (failure instanceof IncorrectResultsFailure) {
      result = Result.wrong("no sequential order gives these results", interleaving);
    } else {
      result = Result.wrong("the threads hang", interleaving);
    }
    return result.withCount(explored);
  }

  static Optional<Throwable> thrownIn(ExecutionResult results) {
    return Stream.of(
            results.getInitResults().stream(),
            ExecutionResultKt.getParallelResults(results).stream().flatMap(List::stream),
            results.getPostResults().stream())
        .flatMap(part -> part)
        .filter(ExceptionResult.class::isInstance)
        .map(result -> ((ExceptionResult) result).getThrowable())
        .findFirst();
  }

  /** A switch inside a backend's private state, or inside one shared access, shows nothing new. */
  private static List<ManagedStrategyGuarantee> guarantees() {
    Set<String> unshared =
        Stream.of(HeldLocks.class, PrivateInts.class, SpinDelay.class, Backends.class, Switch.class)
            .map(Class::getName)
            .collect(Collectors.toSet());
    Set<String> accessors =
        Arrays.stream(SharedRecord.class.getDeclaredMethods())
            .map(Method::getName)
            .collect(Collectors.toSet());
    return List.of(
        forClasses(unshared::contains).allMethods().ignore(),
        // These run alone, and walk whole structures: tracking them would take most of the time.
        forClasses(Trial.class.getName()::equals).methods("check"::equals).ignore(),
        forClasses(name -> name.startsWith("org.lockbench."))
            .methods("checkAtRest"::equals)
            .ignore(),
        forClasses(Backend.class.getName()::equals)
            .methods(name -> !name.endsWith("Semaphore") && !name.equals("repostAbsorbed"))
            .ignore(),
        forClasses(name -> IS_RECORD.computeIfAbsent(name, Explorer::isSharedRecord))
            .methods(accessors::contains)
            .treatAsAtomic());
  }

  private static boolean isSharedRecord(String className) {
    try {
      return SharedRecord.class.isAssignableFrom(
          Class.forName(className, /* initialize= */ false, Explorer.class.getClassLoader()));
    } catch (ClassNotFoundException nestedClass) {
      // Lincheck then looks inside the accessor, which is only slower.
      return false;
    }
  }
}
