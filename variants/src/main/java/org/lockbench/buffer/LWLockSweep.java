package org.lockbench.buffer;

import static org.lockbench.lwlock.LockMode.EXCLUSIVE;

import org.lockbench.backend.Backend;
import org.lockbench.lwlock.LWLock;
import org.lockbench.pin.BufferHeaders;
import org.lockbench.shmem.SharedMemory;

/** 9.4: {@code BufFreelistLock} covers the whole search, so one backend evicts at a time. */
public final class LWLockSweep extends ClockSweep {
  private final LWLock freelistLock;

  public LWLockSweep(SharedMemory memory, BufferHeaders headers, LWLock.Factory lwlocks) {
    super(memory, headers);
    freelistLock = lwlocks.allocate(memory, "BufFreelistLock");
  }

  @Override
  public int pinVictim(Backend backend) {
    lock(backend);
    int victim = search(backend);
    unlock(backend);
    return victim;
  }

  @Override
  int nextFree(Backend backend, boolean firstTry) {
    if (firstTry) {
      control.countRequest();
    }
    return popFree();
  }

  @Override
  int tick(Backend backend, boolean firstStep) {
    return advanceHand();
  }

  @Override
  void lock(Backend backend) {
    freelistLock.acquire(backend, EXCLUSIVE);
  }

  @Override
  void unlock(Backend backend) {
    freelistLock.release(backend, EXCLUSIVE);
  }

  @Override
  public void checkAtRest(long steps) {
    super.checkAtRest(steps);
    freelistLock.checkAtRest();
  }
}
