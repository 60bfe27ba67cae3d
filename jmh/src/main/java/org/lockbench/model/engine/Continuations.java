package org.lockbench.model.engine;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The stacks of JDK 21's virtual threads, without their scheduler: the model has its own, and needs
 * each simulation to stay on one CPU. The jar's manifest exports their package.
 */
final class Continuations implements Coroutines {
  /** A record, so that the JIT takes the handles for constants. */
  private record Jdk(MethodHandle create, MethodHandle resume, MethodHandle suspend) {}

  private static final @Nullable Jdk JDK = lookUp();

  private final Simulation simulation;
  private final Object[] stacks;
  private int next;

  Continuations(Simulation simulation, int count) {
    this.simulation = simulation;
    stacks = new Object[count];
  }

  static boolean available() {
    return JDK != null;
  }

  private static @Nullable Jdk lookUp() {
    try {
      MethodHandles.Lookup lookup = MethodHandles.lookup();
      Class<?> type = Class.forName("jdk.internal.vm.Continuation");
      Class<?> scopeType = Class.forName("jdk.internal.vm.ContinuationScope");
      Object scope = scopeType.getConstructor(String.class).newInstance("lockbench-model");
      return new Jdk(
          lookup
              .findConstructor(type, methodType(void.class, scopeType, Runnable.class))
              .bindTo(scope)
              .asType(methodType(Object.class, Runnable.class)),
          lookup
              .findVirtual(type, "run", methodType(void.class))
              .asType(methodType(void.class, Object.class)),
          lookup
              .findStatic(type, "yield", methodType(boolean.class, scopeType))
              .bindTo(scope)
              .asType(methodType(void.class)));
    } catch (ReflectiveOperationException | LinkageError absentOrClosed) {
      return null;
    }
  }

  @Override
  public void run(int first, IntUnaryOperator body) {
    next = first;
    ModelThread carrier = new ModelThread(simulation, () -> carry(body));
    carrier.start();
    carrier.awaitEnd();
  }

  private void carry(IntUnaryOperator body) {
    Jdk jdk = Objects.requireNonNull(JDK);
    try {
      for (int slot = 0; slot < stacks.length; slot++) {
        int own = slot;
        Runnable task = () -> next = body.applyAsInt(own);
        stacks[slot] = (Object) jdk.create().invokeExact(task);
      }
      while (next != NOBODY) {
        jdk.resume().invokeExact(stacks[next]);
      }
    } catch (Throwable e) {
      simulation.fail(e);
    }
  }

  @Override
  public void switchTo(int from, int to) {
    next = to;
    try {
      Objects.requireNonNull(JDK).suspend().invokeExact();
    } catch (Throwable e) {
      throw new IllegalStateException("cannot suspend backend " + from + ": " + e, e);
    }
  }
}
