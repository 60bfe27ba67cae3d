package org.lockbench.backend;

import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.Arrays;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.lockbench.shmem.Region;
import org.lockbench.shmem.SharedMemory;

/** All the backends that share one memory. */
public final class Backends {
  private final Backend[] bySlot;

  /** Backends that wait on real threads. */
  public Backends(SharedMemory memory, int count, long seed) {
    this(memory, count, seed, ThreadWaiter::new);
  }

  public Backends(SharedMemory memory, int count, long seed, Supplier<? extends Waiter> waiters) {
    Region procs = memory.allocatePadded("PGPROC", Proc.STRUCT, count);
    bySlot = new Backend[count];
    for (int slot = 0; slot < count; slot++) {
      bySlot[slot] = new Backend(this, slot, procs.at(slot), waiters.get(), seed);
    }
  }

  /** How many backends share a memory, for a lock that keeps a node for each. */
  public static int countIn(SharedMemory memory) {
    return memory.regions().stream()
        .filter(region -> region.struct().equals(Proc.STRUCT))
        .mapToInt(Region::count)
        .max()
        .orElseThrow(() -> new IllegalStateException("the backends must be made before this lock"));
  }

  public Backend get(int slot) {
    return bySlot[slot];
  }

  public int count() {
    return bySlot.length;
  }

  /** Adds up one of the backends' counts. Call at rest. */
  public long sum(ToLongFunction<Backend> count) {
    return Arrays.stream(bySlot).mapToLong(count).sum();
  }

  /** Checks B1, and B2 for backends that were given no stray post. */
  public void checkAtRest() {
    for (Backend backend : bySlot) {
      String name = "backend " + backend.slot();
      requireEqual("B1", name + "'s count of held LWLocks", backend.heldLocks().count(), 0);
      require("B1", !backend.proc().isWaiting(), name + " still has lwWaiting set");
      requireEqual("B1", name + "'s read mark", backend.proc().readMark(), Proc.NO_MARK);
      requireEqual("B2", name + "'s semaphore", backend.semaphorePermits(), 0);
    }
  }
}
