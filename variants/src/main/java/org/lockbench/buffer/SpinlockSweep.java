package org.lockbench.buffer;

import org.lockbench.backend.Backend;
import org.lockbench.lwlock.LWLock;
import org.lockbench.pin.BufferHeaders;
import org.lockbench.shmem.SharedMemory;

/** 5d7962c6: a spinlock covers each pop or step, and is dropped before any header is locked. */
public sealed class SpinlockSweep extends ClockSweep permits LocklessSweep {
  public SpinlockSweep(SharedMemory memory, BufferHeaders headers, LWLock.Factory lwlocks) {
    super(memory, headers);
  }

  @Override
  public final int pinVictim(Backend backend) {
    return search(backend);
  }

  @Override
  int nextFree(Backend backend, boolean firstTry) {
    lock(backend);
    if (firstTry) {
      control.countRequest();
    }
    int buffer = popFree();
    // With the list empty, the same hold goes on to cover the hand's first step.
    if (buffer != NONE) {
      unlock(backend);
    }
    return buffer;
  }

  @Override
  int tick(Backend backend, boolean firstStep) {
    if (!firstStep) {
      lock(backend);
    }
    int buffer = advanceHand();
    unlock(backend);
    return buffer;
  }

  @Override
  final void lock(Backend backend) {
    control.spinlock.acquire(backend);
  }

  @Override
  final void unlock(Backend backend) {
    control.spinlock.release();
  }
}
