package org.lockbench.counter;

import java.util.function.Supplier;
import org.lockbench.backend.Backend;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.spinlock.Mutex;

/** The {@code counter} subject. Neither operation need be a barrier for any other data. */
public interface Counter {
  void increment(Backend backend);

  /** The number of increments so far, modulo 2^32. It may count those that are under way (N2). */
  int sum(Backend backend);

  /** Makes a counter that stands at zero. */
  interface Factory {
    /**
     * Called before the backends start.
     *
     * @param mutexes makes locks of the variant that {@code spinlock} names. Ask here or never,
     *     since asking gives the scenario that variant's traits.
     */
    Counter create(SharedMemory memory, int backends, Supplier<Mutex> mutexes);
  }
}
