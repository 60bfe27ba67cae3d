package org.lockbench.buffer;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Event;
import org.lockbench.lwlock.LWLock;
import org.lockbench.pin.BufferHeaders;
import org.lockbench.shmem.SharedMemory;

/** d72731a7: a step is one fetch-add. The spinlock remains for the freelist and for wrapping. */
public final class LocklessSweep extends SpinlockSweep {
  public LocklessSweep(SharedMemory memory, BufferHeaders headers, LWLock.Factory lwlocks) {
    super(memory, headers, lwlocks);
  }

  @Override
  int nextFree(Backend backend, boolean firstTry) {
    if (firstTry) {
      control.countRequestAtomically();
    }
    if (control.firstFree() == NONE) {
      return NONE;
    }
    lock(backend);
    int buffer = popFree();
    unlock(backend);
    return buffer;
  }

  @Override
  int tick(Backend backend, boolean firstStep) {
    int ticket = control.drawTicket();
    if (Integer.compareUnsigned(ticket, buffers) < 0) {
      return ticket;
    }
    int buffer = Integer.remainderUnsigned(ticket, buffers);
    if (buffer == 0) {
      wrap(backend, ticket + 1);
    }
    return buffer;
  }

  /** The spinlock makes the wrap and its pass one step for {@link #syncStart}. */
  private void wrap(Backend backend, int expected) {
    while (true) {
      lock(backend);
      int seen = control.casHand(expected, Integer.remainderUnsigned(expected, buffers));
      if (seen == expected) {
        control.countPass();
        unlock(backend);
        return;
      }
      unlock(backend);
      backend.count(Event.CAS_RETRIES);
      expected = seen;
    }
  }

  @Override
  boolean mayLosePasses() {
    return true;
  }
}
