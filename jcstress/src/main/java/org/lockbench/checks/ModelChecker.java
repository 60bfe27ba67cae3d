package org.lockbench.checks;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import net.bytebuddy.agent.ByteBuddyAgent;
import org.jetbrains.kotlinx.lincheck.Actor;
import org.jetbrains.kotlinx.lincheck.CTestStructure;
import org.jetbrains.kotlinx.lincheck.execution.ExecutionGenerator;
import org.jetbrains.kotlinx.lincheck.execution.ExecutionScenario;
import org.jetbrains.kotlinx.lincheck.execution.RandomExecutionGenerator;
import org.jetbrains.lincheck.datastructures.ModelCheckingOptions;
import org.jetbrains.lincheck.datastructures.ParameterGenerator;
import org.jetbrains.lincheck.datastructures.verifier.LinearizabilityVerifier;
import org.jetbrains.lincheck.jvm.agent.InstrumentationMode;
import org.jetbrains.lincheck.jvm.agent.LincheckInstrumentation;
import org.jspecify.annotations.Nullable;
import sun.nio.ch.lincheck.Injections;

/** Turns the two kinds of model check into Lincheck scenarios. */
final class ModelChecker {
  private static final int SCHEDULES_PER_SCENARIO = 40;
  private static final int OPERATIONS_PER_PART = 2;

  /** Lincheck makes its test instances by reflection, without arguments. */
  private static volatile @Nullable Supplier<Model> current;

  static {
    // Installed once: Lincheck would otherwise transform every class again for each check.
    LincheckInstrumentation.INSTANCE.attachJavaAgentStatically(ByteBuddyAgent.install());
    LincheckInstrumentation.INSTANCE.appendBootstrapJarToClassLoaderSearch();
    LincheckInstrumentation.INSTANCE.install(InstrumentationMode.MODEL_CHECKING);
    Injections.enableThreadLocalEventTracking();
    Fixture.waiters = ModelWaiter::new;
  }

  private ModelChecker() {}

  static Result check(Supplier<Model> model, int schedules) throws NoSuchMethodException {
    current = model;
    ExecutionScenario scenario =
        new ExecutionScenario(
            List.of(),
            List.of(List.of(actor("first")), List.of(actor("second")), List.of(actor("third"))),
            List.of(),
            actor("check"));
    return new Explorer(Threads.class, (unused, results) -> Explorer.thrownIn(results).isEmpty())
        .explore(scenario, schedules);
  }

  static Result checkLinearizable(Class<?> operations, Class<?> specification, int schedules) {
    CTestStructure structure = CTestStructure.getFromTestClass(operations);
    ExecutionGenerator generator =
        new RandomExecutionGenerator(
            new ModelCheckingOptions()
                .threads(Model.THREADS)
                .actorsBefore(OPERATIONS_PER_PART)
                .actorsPerThread(OPERATIONS_PER_PART)
                .actorsAfter(OPERATIONS_PER_PART)
                .createTestConfigurations(operations),
            structure,
            structure.randomProvider);
    Explorer explorer = new Explorer(operations, new LinearizabilityVerifier(specification));
    Result result;
    do {
      result = explorer.explore(generator.nextExecution(), SCHEDULES_PER_SCENARIO);
      structure.parameterGenerators.forEach(ParameterGenerator::reset);
    } while (result.passed() && result.count() < schedules);
    return result;
  }

  private static Actor actor(String method) throws NoSuchMethodException {
    return new Actor(Threads.class.getMethod(method), List.of(), false, false, false, false, false);
  }

  /** The current model, in the shape that Lincheck's generated code can call. */
  public static final class Threads {
    private final Model model = UnderTest.build(Objects.requireNonNull(current));

    public void first() {
      model.first(model.backend(0));
    }

    public void second() {
      model.second(model.backend(1));
    }

    public void third() {
      model.third(model.backend(2));
    }

    public void check() {
      model.check();
      model.checkBackendsAtRest();
    }
  }
}
