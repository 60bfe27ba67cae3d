package org.lockbench.spinlock;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.backend.Event;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/**
 * Flat combining (Hendler, Incze, Shavit and Tzafrir): each backend publishes its request, and
 * whoever gets the lock runs them all, so the data stays in one cache.
 */
final class FlatCombiningLock implements Mutex {
  private static final int MAX_PASSES = 3;

  private final TtasSpinLock lock;
  private final Request[] requests;
  private final Sections sections;

  FlatCombiningLock(SharedMemory memory) {
    int backends = Backends.countIn(memory);
    lock = new TtasSpinLock(memory);
    requests =
        memory
            .allocatePadded("combining request", Request.STRUCT, backends)
            .map(Request::new)
            .toArray(Request[]::new);
    sections = new Sections(backends);
  }

  @Override
  public int withLock(Backend backend, CriticalSection section) {
    Request own = requests[backend.slot()];
    sections.put(backend.slot(), section);
    own.publish();
    // The combiner may have passed this request already, so a waiter keeps trying the lock.
    while (own.isPending()) {
      if (lock.tasSpin()) {
        combine(backend);
        lock.release();
      } else {
        backend.spin();
      }
    }
    return own.result();
  }

  /** Another pass is worth making only if others are asking too. */
  private void combine(Backend combiner) {
    combiner.count(Event.GROUPS);
    boolean servedOthers = true;
    for (int pass = 0; pass < MAX_PASSES && servedOthers; pass++) {
      servedOthers = false;
      for (int slot = 0; slot < requests.length; slot++) {
        if (requests[slot].isPending()) {
          requests[slot].answer(sections.run(slot, combiner));
          servedOthers |= slot != combiner.slot();
        }
      }
    }
  }

  private static final class Request extends SharedRecord {
    static final Struct STRUCT = new Struct("Request");
    private static final int PENDING = STRUCT.field("pending");
    private static final int RESULT = STRUCT.field("result");

    Request(Address address) {
      super(address);
    }

    /** Release: pairs with the combiner's {@link #isPending}. */
    void publish() {
      setRelease(PENDING, 1);
    }

    /** Acquire: pairs with {@link #publish} and with {@link #answer}. */
    boolean isPending() {
      return getAcquire(PENDING) != 0;
    }

    /** Release: pairs with the owner's {@link #isPending}, and publishes the plain result. */
    void answer(int result) {
      setPlain(RESULT, result);
      setRelease(PENDING, 0);
    }

    /** Plain: {@link #answer} published it. */
    int result() {
      return getPlain(RESULT);
    }
  }
}
