package com.example.queue;

import static com.example.queue.QueueSubject.QUEUE;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.jetbrains.lincheck.datastructures.IntGen;
import org.jetbrains.lincheck.datastructures.Operation;
import org.jetbrains.lincheck.datastructures.Param;
import org.jetbrains.lincheck.datastructures.ThreadIdGen;
import org.lockbench.backend.Backend;
import org.lockbench.checks.Check;
import org.lockbench.checks.Fixture;
import org.lockbench.checks.Model;
import org.lockbench.checks.Suite;
import org.lockbench.checks.SuiteDefinition;
import org.lockbench.checks.UnderTest;

/** The workload's totals cannot see the order of items, so a model check does. */
public final class QueueChecks implements SuiteDefinition {
  private static final int CAPACITY = 2;

  @Override
  public Suite suite() {
    return new Suite(
        QUEUE,
        List.of(
            Check.linearizable("fifo", "Q1, Q2, Q3", Shared.class, Sequential.class),
            Check.model("relay", "Q1", Relay::new).schedules(100)));
  }

  /** Two backends put while a third takes. A model also runs on the weak memory. */
  static final class Relay extends Model {
    private final BoundedQueue queue = UnderTest.factory(QUEUE).create(memory, CAPACITY);
    private int taken;

    @Override
    protected void first(Backend backend) {
      queue.offer(backend, 1);
    }

    @Override
    protected void second(Backend backend) {
      queue.offer(backend, 2);
    }

    @Override
    protected void third(Backend backend) {
      for (int item = queue.poll(backend); item != BoundedQueue.EMPTY; item = queue.poll(backend)) {
        taken += item;
      }
    }

    @Override
    protected void check() {
      third(backend(2));
      requireEqual("Q1", "the sum of the items taken", taken, 3);
    }
  }

  /** Lincheck calls these operations from three threads. */
  public static final class Shared extends Fixture {
    private final BoundedQueue queue = UnderTest.factory(QUEUE).create(memory, CAPACITY);

    public Shared() {
      super(5);
    }

    @Operation
    public boolean offer(
        @Param(gen = ThreadIdGen.class) int slot,
        @Param(gen = IntGen.class, conf = "1:9") int item) {
      return queue.offer(backend(slot), item);
    }

    @Operation
    public int poll(@Param(gen = ThreadIdGen.class) int slot) {
      return queue.poll(backend(slot));
    }
  }

  /** Their results must be those of this class, in some order of the calls. */
  public static final class Sequential {
    private final Queue<Integer> items = new ArrayDeque<>();

    public boolean offer(int slot, int item) {
      return items.size() < CAPACITY && items.add(item);
    }

    public int poll(int slot) {
      return items.isEmpty() ? BoundedQueue.EMPTY : items.remove();
    }
  }
}
