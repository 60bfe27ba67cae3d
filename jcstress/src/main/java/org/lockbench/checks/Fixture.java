package org.lockbench.checks;

import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.function.Supplier;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.backend.ThreadWaiter;
import org.lockbench.backend.Waiter;
import org.lockbench.catalog.Subject;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.workload.Trial;
import org.lockbench.workload.Workloads;

/** What every check starts from: a tiny shared memory, and backends that suit the tool in use. */
public class Fixture {
  /** A worker that runs Lincheck replaces this. */
  static volatile Supplier<Waiter> waiters = ThreadWaiter::new;

  protected final SharedMemory memory = SharedMemory.compact();
  protected final Backends backends;
  private final AtomicIntegerArray strayPosts;

  protected Fixture(int backendCount) {
    backends = new Backends(memory, backendCount, /* seed= */ 0, waiters);
    strayPosts = new AtomicIntegerArray(backendCount);
  }

  protected final Backend backend(int slot) {
    return backends.get(slot);
  }

  /** The subject's own workload on these backends, with some of its parameters changed. */
  protected final Trial trial(Subject<?> subject, Map<String, String> parameters) {
    Map<String, String> values = new HashMap<>(parameters);
    values.put(Workloads.VARIANT, UnderTest.variant(subject).name());
    return new Trial(UnderTest.CATALOG, subject, values, backends, memory);
  }

  /** A post by some other subsystem, which must still be on the semaphore at the end (B2). */
  protected final void strayPost(int slot) {
    strayPosts.incrementAndGet(slot);
    backend(slot).postSemaphore();
  }

  /** Checks B1 and B2. Call once, at rest. */
  protected final void checkBackendsAtRest() {
    for (int slot = 0; slot < backends.count(); slot++) {
      int strays = strayPosts.get(slot);
      if (strays > 0) {
        requireEqual(
            "B2", "backend " + slot + "'s semaphore", backend(slot).semaphorePermits(), strays);
        for (int permit = 0; permit < strays; permit++) {
          backend(slot).awaitSemaphore();
        }
      }
    }
    backends.checkAtRest();
  }
}
