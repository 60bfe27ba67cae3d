package org.lockbench.duel.internal.guest;

import java.lang.reflect.Method;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.BenchmarkParams;

/** Finds the set-ups and tear-downs that make an iteration's length part of the workload. */
public final class GuestFixtures {
  private GuestFixtures() {}

  /** JMH's generated loops take every state that the benchmark uses as a parameter. */
  static boolean runInEachIteration(BenchmarkParams benchmark) {
    String loop = benchmark.generatedBenchmark();
    try {
      Class<?> generated =
          Class.forName(
              loop.substring(0, loop.lastIndexOf('.')), false, Guest.class.getClassLoader());
      return Arrays.stream(generated.getDeclaredMethods())
          .flatMap(method -> Arrays.stream(method.getParameterTypes()))
          .filter(type -> type.getName().endsWith("_jmhType"))
          .flatMap(state -> Arrays.stream(state.getMethods()))
          .anyMatch(GuestFixtures::runsInEachIteration);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException("the jar lacks JMH's generated class for " + loop, e);
    }
  }

  private static boolean runsInEachIteration(Method method) {
    Setup setup = method.getAnnotation(Setup.class);
    TearDown tearDown = method.getAnnotation(TearDown.class);
    return (setup != null && setup.value() == Level.Iteration)
        || (tearDown != null && tearDown.value() == Level.Iteration);
  }
}
