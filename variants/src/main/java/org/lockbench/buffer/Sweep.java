package org.lockbench.buffer;

import org.lockbench.backend.Backend;
import org.lockbench.lwlock.LWLock;
import org.lockbench.pin.BufferHeaders;
import org.lockbench.shmem.SharedMemory;

/** The {@code sweep} subject: choosing the buffer to replace. */
public interface Sweep {
  /** No buffer. */
  int NONE = -1;

  /**
   * {@code StrategyGetBuffer} and {@code PinBuffer_Locked}: pins an unused buffer (W1), or returns
   * {@link #NONE} after meeting a whole pool's worth of pinned ones in a row (W3).
   */
  int pinVictim(Backend backend);

  /** {@code StrategyFreeBuffer}: puts a buffer at the head of the freelist, unless it is listed. */
  void free(Backend backend, int buffer);

  /** {@code StrategySyncStart}: what the background writer asks. Resets the count of requests. */
  Progress syncStart(Backend backend);

  /** Checks W2, given all the backends' {@code SWEEP_STEPS}, and W4. */
  void checkAtRest(long steps);

  /** Where the hand is, how often it has gone round, and how many victims were asked for. */
  record Progress(int position, int passes, int requests) {}

  /** Makes a sweep whose freelist holds every buffer, in order. */
  interface Factory {
    Sweep create(SharedMemory memory, BufferHeaders headers, LWLock.Factory lwlocks);
  }
}
