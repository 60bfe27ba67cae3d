package org.lockbench.run;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Consumer;

/** The loop of every run and prediction: takes what is due, keeps it, and publishes each folder. */
final class Sampling implements Sampler.Keeper {
  private final Schedule schedule;
  private final ResultFiles results;
  private final Progress progress;
  private final Runnable afterKeeping;
  private final Queue<String> unpublished;
  private String current = "";
  private long startNanos;

  Sampling(Schedule schedule, ResultFiles results, Progress progress, Runnable afterKeeping) {
    this.schedule = schedule;
    this.results = results;
    this.progress = progress;
    this.afterKeeping = afterKeeping;
    unpublished = new ArrayDeque<>(results.roster().folders());
  }

  /** Gives {@code finished} each folder in the plan's order, once its results are written. */
  void run(Sampler sampler, Consumer<Path> finished) {
    try {
      publishWhatIsDone(finished);
      for (List<Step> steps = schedule.next(); !steps.isEmpty(); steps = schedule.next()) {
        current = steps.get(0).slot().folder();
        sampler.take(steps, this);
        publishWhatIsDone(finished);
      }
    } catch (RunFailure e) {
      if (e.isViolation()) {
        results.withdraw(current);
        // The run cannot be resumed, so this is the last chance for the other folders' forks.
        unpublished.stream().filter(name -> !name.equals(current)).forEach(results::write);
      }
      throw e;
    } finally {
      progress.clear();
    }
  }

  private void publishWhatIsDone(Consumer<Path> finished) {
    while (!unpublished.isEmpty() && schedule.isDone(unpublished.element())) {
      String name = unpublished.remove();
      progress.clear();
      results.write(name);
      finished.accept(results.folder().root().resolve(name));
    }
  }

  @Override
  public void starting() {
    progress.show(schedule.status(current));
    startNanos = System.nanoTime();
  }

  @Override
  public void keep(Map<Step, ObjectNode> forks) {
    forks.forEach(results.forks()::save);
    spentOn(List.copyOf(forks.keySet()));
  }

  @Override
  public void spentOn(List<Step> steps) {
    schedule.taken(steps, Duration.ofNanos(System.nanoTime() - startNanos));
    afterKeeping.run();
  }
}
