package org.lockbench.checks.internal.ordering;

import java.util.Set;
import java.util.SplittableRandom;

/**
 * Makes every choice of one run from a seed: who goes next, and how stale a read is.
 *
 * <p>The runnable backend with the highest priority goes. Half of all schedules lower it at a few
 * random steps, which finds shallow bugs with known odds (PCT: Burckhardt and others, ASPLOS 2010).
 * The others draw new priorities all the time, for the bugs that need a quick exchange.
 */
final class Schedule {
  /**
   * Enough to make the same choices again.
   *
   * @param expectedSteps how long a run is, so that the change points fall inside it
   * @param freshSteps the steps at which a read is not stale, whatever the seed says
   */
  record Seed(int number, int expectedSteps, Set<Integer> freshSteps) {}

  private static final int MAX_CHANGE_POINTS = 4;
  private static final int[] MEAN_RUNS = {2, 4, 8, 16, 32, 64};

  /** Of the reads that may be stale. At zero, memory is sequentially consistent. */
  private static final int[] STALE_PERCENTS = {0, 10, 30, 70};

  private final Seed seed;
  private final SplittableRandom turns;
  private final SplittableRandom reads;
  private final int[] priorities;
  private final int[] changePoints;
  private final int meanRun;
  private final int stalePercent;
  private int lowest;

  Schedule(Seed seed, int backends) {
    this.seed = seed;
    turns = new SplittableRandom(seed.number());
    reads = turns.split();
    priorities = new int[backends];
    shuffle();
    boolean fewChanges = seed.number() % 2 == 0;
    changePoints = new int[fewChanges ? 1 + turns.nextInt(MAX_CHANGE_POINTS) : 0];
    for (int point = 0; point < changePoints.length; point++) {
      changePoints[point] = 1 + turns.nextInt(seed.expectedSteps());
    }
    meanRun = fewChanges ? 0 : MEAN_RUNS[turns.nextInt(MEAN_RUNS.length)];
    stalePercent = STALE_PERCENTS[reads.nextInt(STALE_PERCENTS.length)];
  }

  private void shuffle() {
    for (int backend = 0; backend < priorities.length; backend++) {
      priorities[backend] = turns.nextInt(Integer.MAX_VALUE);
    }
  }

  /** Gives the schedule its chance to preempt a backend. */
  void beforeStep(int backend, int step) {
    if (meanRun > 0 && turns.nextInt(meanRun) == 0) {
      shuffle();
      lower(backend);
    }
    for (int point : changePoints) {
      if (point == step) {
        lower(backend);
      }
    }
  }

  /** Lets all the others go first. */
  void lower(int backend) {
    priorities[backend] = --lowest;
  }

  boolean prefers(int backend, int other) {
    return priorities[backend] > priorities[other];
  }

  /** How many of a word's newest stores a read misses, from none to {@code limit}. */
  int age(int step, int limit) {
    int age = reads.nextInt(100) < stalePercent ? 1 + reads.nextInt(limit) : 0;
    return age > 0 && seed.freshSteps().contains(step) ? 0 : age;
  }
}
