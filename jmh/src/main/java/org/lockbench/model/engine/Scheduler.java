package org.lockbench.model.engine;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.lockbench.model.Machine;

/** The modelled kernel: who is due next, who has a CPU, and who waits for one. */
final class Scheduler {
  private final Task[] tasks;
  private final Prices prices;
  private final Agenda agenda;
  private final Queue<Task> runQueue = new ArrayDeque<>();

  /** By core, how many of its hardware threads run a backend. */
  private final int[] busy;

  /** By that number, how many times longer each of them takes. */
  private final double[] slowdown;

  Scheduler(Machine machine, Prices prices, Task[] tasks) {
    this.tasks = tasks;
    this.prices = prices;
    agenda = new Agenda(tasks.length);
    busy = new int[machine.cores()];
    slowdown = new double[machine.coreThroughput().size() + 1];
    for (int threads = 1; threads < slowdown.length; threads++) {
      slowdown[threads] = threads / machine.coreThroughput().get(threads - 1);
    }
  }

  /** The first slices end at random, so that even a short window sees its share of preemptions. */
  void start(Random random) {
    for (Task task : tasks) {
      task.core = task.slot % busy.length;
      if (takeCpu(task)) {
        task.sliceEnd = (long) (prices.timeSlice() * random.nextDouble());
        agenda.dueBy(task.slot, task.clock);
      }
    }
  }

  /** When the earliest suspended backend is due. */
  long earliest() {
    return agenda.earliest();
  }

  void dueBy(Task task, long time) {
    agenda.dueBy(task.slot, time);
  }

  /** Charges for computing, which is slower on a shared core. */
  void compute(Task task, long picos) {
    task.clock += (long) (picos * slowdown[busy[task.core]]);
  }

  /** Removes the earliest backend that has a CPU or can get one. Null if nobody can run. */
  @Nullable Task next() {
    while (!agenda.isEmpty()) {
      Task task = tasks[agenda.removeEarliest()];
      if (task.onCpu || takeCpu(task)) {
        return task;
      }
    }
    return null;
  }

  /** At the end of its slice: either gives the backend a new one, or queues it and says so. */
  boolean preempt(Task task) {
    if (runQueue.isEmpty()) {
      task.sliceEnd = task.clock + prices.timeSlice();
      return false;
    }
    leaveCpu(task);
    runQueue.add(task);
    return true;
  }

  void leaveCpu(Task task) {
    task.onCpu = false;
    Task successor = runQueue.poll();
    if (successor == null) {
      busy[task.core]--;
    } else {
      successor.clock = Math.max(successor.clock, task.clock) + prices.contextSwitch();
      runOn(task.core, successor);
      agenda.dueBy(successor.slot, successor.clock);
    }
  }

  /** Takes the least busy core, and for choice the last one, or else joins the run queue. */
  private boolean takeCpu(Task task) {
    int best = task.core;
    for (int core = 0; core < busy.length && busy[best] > 0; core++) {
      best = busy[core] < busy[best] ? core : best;
    }
    if (busy[best] == slowdown.length - 1) {
      runQueue.add(task);
      return false;
    }
    busy[best]++;
    runOn(best, task);
    return true;
  }

  private void runOn(int core, Task task) {
    task.core = core;
    task.onCpu = true;
    task.sliceEnd = task.clock + prices.timeSlice();
  }
}
