package org.lockbench.checks;

import java.util.function.Supplier;
import org.lockbench.checks.internal.mutants.Switch;
import org.lockbench.checks.internal.ordering.Finding;
import org.lockbench.checks.internal.ordering.HookingLoader;
import org.lockbench.checks.internal.ordering.Scene;
import org.lockbench.checks.internal.ordering.Search;
import org.lockbench.shmem.SharedMemory;

/** Runs a model on a weak memory. */
final class OrderingChecker {
  private OrderingChecker() {}

  /** A {@link Worker} whose classes all have the checker's hooks. */
  public static void main(String[] args) throws ReflectiveOperationException {
    ClassLoader hooked = new HookingLoader(ClassLoader.getSystemClassLoader());
    Thread.currentThread().setContextClassLoader(hooked);
    var main = hooked.loadClass(Worker.class.getName()).getMethod("main", String[].class);
    main.setAccessible(true);
    main.invoke(null, (Object) args);
  }

  static Result check(Supplier<Model> model, int schedules) {
    Fixture.waiters = Search::newWaiter;
    boolean explain = !Switch.isAnyOn();
    Finding finding = Search.run(() -> new ModelScene(UnderTest.build(model)), schedules, explain);
    if (finding instanceof Finding.Fault fault) {
      String evidence = fault.screen() + Result.END_OF_SCREEN + fault.trace();
      Throwable thrown = fault.thrown();
      Result result =
          thrown == null
              ? Result.wrong(fault.headline(), evidence)
              : Result.thrown(thrown, evidence + "\n\n" + Result.stackTrace(thrown));
      return result.withCount(fault.schedules());
    }
    return finding instanceof Finding.NotChecked outside
        ? Result.skipped(outside.reason())
        : Result.passed(((Finding.Nothing) finding).schedules());
  }

  private record ModelScene(Model model) implements Scene {
    @Override
    public int backends() {
      return Model.THREADS;
    }

    @Override
    public void run(int slot) {
      switch (slot) {
        case 0 -> model.first(model.backend(slot));
        case 1 -> model.second(model.backend(slot));
        default -> model.third(model.backend(slot));
      }
    }

    @Override
    public void check() {
      model.check();
      model.checkBackendsAtRest();
    }

    @Override
    public SharedMemory memory() {
      return model.memory;
    }
  }
}
