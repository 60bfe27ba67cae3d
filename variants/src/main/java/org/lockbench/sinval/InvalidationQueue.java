package org.lockbench.sinval;

import org.lockbench.backend.Backend;
import org.lockbench.lwlock.LWLock;
import org.lockbench.shmem.SharedMemory;

/** The {@code sinval} subject: a broadcast queue that resets slow readers rather than wait. */
public interface InvalidationQueue {
  /** {@code SendSharedInvalidMessages}: to every backend, the sender included. */
  void send(Backend backend, Messages messages);

  /** {@code ReceiveSharedInvalidMessages}: hands over whatever the backend has not yet seen. */
  void poll(Backend backend, Receiver receiver);

  /** Checks I3, I4 and the locks. */
  void checkAtRest();

  /** A backend's caches. It is called with no lock held, and must not poll. */
  interface Receiver {
    /** The next messages, at least one. The queue reuses {@code batch} afterwards. */
    void invalidate(Backend backend, Messages batch);

    /** Messages were lost, so everything cached must go. */
    void reset(Backend backend);
  }

  /** Makes an empty queue with every backend registered. */
  interface Factory {
    InvalidationQueue create(SharedMemory memory, SinvalSettings settings, LWLock.Factory lwlocks);
  }
}
