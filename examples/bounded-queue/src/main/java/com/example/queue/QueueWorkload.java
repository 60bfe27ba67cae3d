package com.example.queue;

import static com.example.queue.BoundedQueue.EMPTY;
import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Tally;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Workload;

/** Each operation puts some items in and takes as many out, so none of its calls may fail. */
final class QueueWorkload implements Workload {
  static final Setting<Integer> CAPACITY =
      Setting.powerOfTwo("capacity", 1024, 1, 1 << 20, "Items that the queue can hold");
  static final Setting<Integer> BURST =
      Setting.integer("burst", 1, 1, 1024, "Items that an operation puts in, and then takes out");

  /** Below this, the JDK's queue boxes an item without allocating. */
  private static final int ITEMS = 128;

  private final BoundedQueue queue;
  private final int burst;
  private final Tally putIn;
  private final Tally takenOut;
  private final Backend checker;

  QueueWorkload(Setup setup) {
    burst = setup.get(BURST);
    if (setup.get(CAPACITY) < burst * setup.threads()) {
      throw setup.rejected(CAPACITY, "at least burst times the number of threads");
    }
    queue = setup.variant(QueueSubject.QUEUE).create(setup.memory(), setup.get(CAPACITY));
    putIn = new Tally(setup.threads());
    takenOut = new Tally(setup.threads());
    checker = setup.backends().get(0);
  }

  @Override
  public int operate(Backend backend) {
    for (int count = 0; count < burst; count++) {
      int item = backend.nextInt(ITEMS);
      require("Q3", queue.offer(backend, item), "a queue with room refused an item");
      putIn.add(backend, item);
    }
    int item = EMPTY;
    for (int count = 0; count < burst; count++) {
      item = queue.poll(backend);
      require("Q3", item != EMPTY, "a queue with items gave none");
      takenOut.add(backend, item);
    }
    return item;
  }

  @Override
  public void check(long operations) {
    requireEqual("Q1", "the sum of the items taken out", takenOut.sum(), putIn.sum());
    require("Q1", queue.poll(checker) == EMPTY, "an item is left over");
  }
}
