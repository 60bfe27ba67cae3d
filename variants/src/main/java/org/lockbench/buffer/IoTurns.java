package org.lockbench.buffer;

import static org.lockbench.descriptor.BufferState.IO_IN_PROGRESS;
import static org.lockbench.descriptor.BufferState.has;
import static org.lockbench.lwlock.LockMode.EXCLUSIVE;

import java.util.Arrays;
import org.lockbench.backend.Backend;
import org.lockbench.lwlock.LWLock;
import org.lockbench.pin.BufferHeaders;
import org.lockbench.shmem.SharedMemory;

/** How backends take turns at a buffer's I/O (M4). */
interface IoTurns {
  /** Waits until no I/O is in progress, and returns the state with the header locked. */
  int lockHeaderWhenIdle(Backend backend, int buffer);

  /** After unlocking the header without starting an I/O. */
  void pass(Backend backend, int buffer);

  /** After clearing {@code IO_IN_PROGRESS}. */
  void finish(Backend backend, int buffer);

  void checkAtRest();

  /** Up to version 13, whoever does the I/O holds an LWLock. */
  final class ByLWLock implements IoTurns {
    private final BufferHeaders headers;
    private final LWLock[] ioLocks;

    ByLWLock(SharedMemory memory, BufferHeaders headers, LWLock.Factory lwlocks) {
      this.headers = headers;
      ioLocks = lwlocks.allocate(memory, "I/O lock", headers.count(), BufferPool.LWLOCK_STRIDE);
    }

    @Override
    public int lockHeaderWhenIdle(Backend backend, int buffer) {
      ioLocks[buffer].acquire(backend, EXCLUSIVE);
      return headers.lockHeader(backend, buffer);
    }

    @Override
    public void pass(Backend backend, int buffer) {
      finish(backend, buffer);
    }

    @Override
    public void finish(Backend backend, int buffer) {
      ioLocks[buffer].release(backend, EXCLUSIVE);
    }

    @Override
    public void checkAtRest() {
      Arrays.stream(ioLocks).forEach(LWLock::checkAtRest);
    }
  }

  /** 14 (d87251048): the flag alone excludes others, and its clearing is broadcast. */
  final class ByConditionVariable implements IoTurns {
    private final BufferHeaders headers;
    private final ConditionVariable[] ioDone;

    ByConditionVariable(SharedMemory memory, BufferHeaders headers) {
      this.headers = headers;
      ioDone =
          memory
              .allocate(
                  "I/O condition",
                  ConditionVariable.STRUCT,
                  headers.count(),
                  ConditionVariable.STRIDE)
              .map(ConditionVariable::new)
              .toArray(ConditionVariable[]::new);
    }

    @Override
    public int lockHeaderWhenIdle(Backend backend, int buffer) {
      int state = headers.lockHeader(backend, buffer);
      while (has(state, IO_IN_PROGRESS)) {
        headers.unlockHeader(backend, buffer, state, state);
        waitIo(backend, buffer);
        state = headers.lockHeader(backend, buffer);
      }
      return state;
    }

    /** Looks again after joining the list, or the broadcast could pass in between. */
    private void waitIo(Backend backend, int buffer) {
      ioDone[buffer].prepareToSleep(backend);
      int state = headers.lockHeader(backend, buffer);
      headers.unlockHeader(backend, buffer, state, state);
      if (has(state, IO_IN_PROGRESS)) {
        ioDone[buffer].sleep(backend);
      } else {
        ioDone[buffer].cancelSleep(backend);
      }
    }

    @Override
    public void pass(Backend backend, int buffer) {}

    @Override
    public void finish(Backend backend, int buffer) {
      ioDone[buffer].broadcast(backend);
    }

    @Override
    public void checkAtRest() {
      Arrays.stream(ioDone).forEach(ConditionVariable::checkAtRest);
    }
  }
}
