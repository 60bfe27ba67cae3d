package org.lockbench.workload;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.function.IntConsumer;

/** Runs a test's operation on real threads. */
public final class Crowd {
  private Crowd() {}

  public static void onEveryThread(int threads, int operations, IntConsumer operation)
      throws Exception {
    List<FutureTask<?>> tasks = new ArrayList<>();
    for (int thread = 0; thread < threads; thread++) {
      int slot = thread;
      Runnable loop =
          () -> {
            for (int done = 0; done < operations; done++) {
              operation.accept(slot);
            }
          };
      tasks.add(new FutureTask<>(loop, null));
      Thread runner = new Thread(tasks.get(slot));
      runner.setDaemon(true);
      runner.start();
    }
    for (FutureTask<?> task : tasks) {
      task.get();
    }
  }
}
