package org.lockbench.model.engine;

import static org.lockbench.model.engine.Prices.MICRO;
import static org.lockbench.model.engine.Turns.LEAD;

import java.util.Random;
import org.jspecify.annotations.Nullable;

/** What an access to shared memory costs: a hit, or a miss that travels and queues at its line. */
final class LineTraffic {
  /** Hits on a line that has lain still for this long may run ahead of the other backends. */
  private static final long STILL = 20 * MICRO;

  /** A miss varies by this share either way, as cores lie near or far on the chip. */
  private static final double DISTANCE_JITTER = 0.4;

  /** How many lines of a scan are on their way at once. */
  private static final int MISSES_IN_FLIGHT = 4;

  private final Prices prices;
  private final Caches caches;
  private final Scheduler scheduler;
  private final Turns turns;
  private final Random random;

  LineTraffic(Prices prices, Caches caches, Scheduler scheduler, Turns turns, Random random) {
    this.prices = prices;
    this.caches = caches;
    this.scheduler = scheduler;
    this.turns = turns;
    this.random = random;
  }

  void access(Task task, int word, Access access) {
    if (access == Access.ATOMIC) {
      task.clock = task.overlap.drained(task.clock);
    }
    Line line = caches.lineOf(word, access);
    if (!mayRunAhead(task, line, word, access)) {
      turns.await(task);
      line = caches.lineOf(word, access);
    }
    if (line == null) {
      scheduler.compute(task, prices.access());
    } else {
      touch(task, line, word, access);
    }
    task.spin.note(line, word, access);
  }

  /** Whether this access may go before backends whose clocks are earlier. Only hits may. */
  private boolean mayRunAhead(Task task, @Nullable Line line, int word, Access access) {
    long lead = task.clock - scheduler.earliest();
    if (task.clock >= task.sliceEnd) {
      return false;
    }
    if (line == null) {
      return lead <= LEAD;
    }
    if (!line.holders.allow(Line.WHOLE, task.core, access)) {
      return false;
    }
    boolean inARun = access == Access.ATOMIC && word == task.lastAtomicWord;
    if (task.clock < line.safeUntil() || (inARun && task.clock < line.runsUntil)) {
      return true;
    }
    // A request that is yet to be made has yet to travel, too.
    return line.requests.isEmpty() && lead <= (isStill(line, task) ? LEAD : prices.transfer() / 2);
  }

  private static boolean isStill(Line line, Task task) {
    return task.clock - line.arrivesAt > STILL;
  }

  private void touch(Task task, Line line, int word, Access access) {
    if (access == Access.READ) {
      task.overlap.read(line.number);
    }
    long reachedAt = task.clock;
    boolean miss = !line.holders.allow(Line.WHOLE, task.core, access) && fetch(task, line, access);
    Caches.classify(line, word, task.core, access, miss);
    if (access != Access.READ) {
      wakeSpinners(line, task.clock);
    }
    if (access == Access.WRITE) {
      if (miss) {
        task.overlap.buffered(task.clock - reachedAt, line.arrivesAt);
      }
    } else if (miss && access == Access.READ && task.overlap.scanning()) {
      task.clock += (line.arrivesAt - task.clock) / MISSES_IN_FLIGHT;
    } else if (miss || line.modified) {
      // On a hit, a buffered store or another thread of this core may still be waiting for it.
      task.clock = Math.max(task.clock, line.arrivesAt);
    }
    scheduler.compute(task, price(task, word, access));
    if (access != Access.READ) {
      line.written(task.clock);
    }
  }

  private long price(Task task, int word, Access access) {
    boolean reloads = access == Access.READ && word == task.lastAtomicWord;
    task.lastAtomicWord = access == Access.ATOMIC ? word : Task.NO_WORD;
    return access == Access.ATOMIC
        ? prices.atomic()
        : prices.access() + (reloads ? prices.reload() : 0);
  }

  /**
   * Sends a request, and returns at the moment when it is served (E2). False if another thread of
   * this core has fetched the line by then.
   */
  private boolean fetch(Task task, Line line, Access access) {
    double distance = 1 + DISTANCE_JITTER * (2 * random.nextDouble() - 1);
    long way = (long) (distance * caches.latency(line, task.core, access) / 2);
    boolean scans = access == Access.READ && task.overlap.scanning();
    task.clock += scans ? way / MISSES_IN_FLIGHT : task.overlap.remainderOf(way);
    if (!line.requests.isEmpty() || !isStill(line, task)) {
      queueFor(line, task);
    }
    boolean moves = !line.holders.allow(Line.WHOLE, task.core, access);
    if (moves) {
      caches.transfer(line, task.core, access, task.clock, distance);
    }
    Task next = line.requests.peek();
    if (next != null) {
      scheduler.dueBy(next, Math.max(next.clock, Math.max(task.clock, line.freeAt)));
    }
    return moves;
  }

  private void queueFor(Line line, Task task) {
    line.requests.add(task);
    if (line.requests.size() > 1) {
      turns.suspend(task);
    }
    // The holder may go on using the line meanwhile, and so put the moment off.
    while (true) {
      task.clock = Math.max(task.clock, line.freeAt);
      if (task.clock <= scheduler.earliest()) {
        break;
      }
      scheduler.dueBy(task, task.clock);
      turns.suspend(task);
    }
    line.requests.remove();
  }

  private void wakeSpinners(Line line, long time) {
    if (!line.spinners.isEmpty()) {
      for (Task spinner : line.spinners) {
        long due = Math.max(spinner.clock, time);
        spinner.spin.replayUntil = Math.min(spinner.spin.replayUntil, due);
        scheduler.dueBy(spinner, due);
      }
      line.spinners.clear();
    }
  }
}
