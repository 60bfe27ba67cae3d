package org.lockbench.checks;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.jetbrains.kotlinx.lincheck.runner.ExecutionPart;
import org.jetbrains.kotlinx.lincheck.runner.Runner;
import org.jetbrains.kotlinx.lincheck.strategy.managed.ManagedStrategy;
import org.jetbrains.kotlinx.lincheck.strategy.managed.ManagedStrategySettings;
import org.jetbrains.kotlinx.lincheck.strategy.managed.MemoryTracker;
import org.jetbrains.kotlinx.lincheck.strategy.managed.MonitorTracker;
import org.jetbrains.kotlinx.lincheck.strategy.managed.ObjectTracker;
import org.jetbrains.kotlinx.lincheck.strategy.managed.ParkingTracker;
import org.jetbrains.kotlinx.lincheck.strategy.managed.modelchecking.LocalObjectManager;
import org.jetbrains.kotlinx.lincheck.strategy.managed.modelchecking.ModelCheckingMonitorTracker;
import org.jetbrains.kotlinx.lincheck.strategy.managed.modelchecking.ModelCheckingParkingTracker;
import org.jetbrains.lincheck.trace.TraceContext;
import org.jspecify.annotations.Nullable;

/**
 * A Lincheck strategy that switches threads at seeded random points.
 *
 * <p>Lincheck's own strategy exhausts the schedules with n switches before it tries n + 1, and a
 * thread that blocks uses one up. A few thousand schedules therefore never get as far as "two
 * waiters are queued, and then the releaser is preempted", where PostgreSQL's real bugs were.
 */
final class RandomSchedules extends ManagedStrategy {
  private static final int NOBODY = -1;

  /** Mean steps between preemptions. Some bugs need a quick exchange, others one long pause. */
  private static final int[] MEAN_RUNS = {4, 8, 16, 32, 64};

  private final ObjectTracker objects = new LocalObjectManager();
  private final MonitorTracker monitors = new ModelCheckingMonitorTracker();
  private final ParkingTracker parking =
      new ModelCheckingParkingTracker(/* allowSpuriousWakeUps= */ true);
  private int schedule;
  private SplittableRandom random = new SplittableRandom(0);

  RandomSchedules(
      Runner runner, ManagedStrategySettings settings, TraceContext context, int firstSchedule) {
    super(runner, settings, /* inIdeaPluginReplayMode= */ false, context);
    schedule = firstSchedule;
  }

  @Override
  public boolean nextInvocation() {
    schedule++;
    return true;
  }

  /** Lincheck repeats a failed schedule to trace it, and this gives it the same choices. */
  @Override
  protected void initializeInvocation() {
    super.initializeInvocation();
    random = new SplittableRandom(schedule);
  }

  @Override
  protected boolean shouldSwitch() {
    return getCurrentExecutionPart() == ExecutionPart.PARALLEL
        && random.nextInt(MEAN_RUNS[schedule % MEAN_RUNS.length]) == 0;
  }

  /** A thread that was spinning may be chosen too, since what it waits for may have happened. */
  @Override
  protected int chooseThread(int current) {
    if (getCurrentExecutionPart() != ExecutionPart.PARALLEL) {
      return NOBODY;
    }
    List<Integer> others = new ArrayList<>();
    for (int thread : getThreadScheduler().getRegisteredThreadIds()) {
      if (thread != current && (isActive(thread) || getThreadScheduler().isLiveLocked(thread))) {
        others.add(thread);
      }
    }
    return others.isEmpty() ? NOBODY : others.get(random.nextInt(others.size()));
  }

  @Override
  protected ObjectTracker getObjectTracker() {
    return objects;
  }

  @Override
  protected @Nullable MemoryTracker getMemoryTracker() {
    return null;
  }

  @Override
  protected MonitorTracker getMonitorTracker() {
    return monitors;
  }

  @Override
  protected ParkingTracker getParkingTracker() {
    return parking;
  }
}
