package org.lockbench.buffer;

import static org.lockbench.descriptor.BufferState.ONE_USAGE;
import static org.lockbench.descriptor.BufferState.refcount;
import static org.lockbench.descriptor.BufferState.usage;
import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Event;
import org.lockbench.pin.BufferHeaders;
import org.lockbench.shmem.SharedMemory;

/** The search that every generation makes. They differ in what they lock, and for how long. */
abstract class ClockSweep implements Sweep {
  private static final int NOT_IN_LIST = -2;

  final StrategyControl control;
  final int buffers;
  private final BufferHeaders headers;

  ClockSweep(SharedMemory memory, BufferHeaders headers) {
    this.headers = headers;
    control = new StrategyControl(memory);
    buffers = headers.count();
    for (int buffer = 0; buffer < buffers; buffer++) {
      headers.descriptor(buffer).setFreeNext(buffer + 1 < buffers ? buffer + 1 : NONE);
    }
  }

  /** Takes the strategy's lock. */
  abstract void lock(Backend backend);

  abstract void unlock(Backend backend);

  /**
   * The head of the freelist, or {@link #NONE}, after which the first {@link #tick} follows. The
   * first try also counts the request.
   */
  abstract int nextFree(Backend backend, boolean firstTry);

  /** {@code ClockSweepTick}: advances the hand, and returns the buffer that was under it. */
  abstract int tick(Backend backend, boolean firstStep);

  final int search(Backend backend) {
    int buffer = nextFree(backend, /* firstTry= */ true);
    for (; buffer != NONE; buffer = nextFree(backend, /* firstTry= */ false)) {
      int state = headers.lockHeader(backend, buffer);
      // A listed buffer may have been found by the hand, and put to use, since it was freed.
      if (refcount(state) == 0 && usage(state) == 0) {
        headers.pinLocked(backend, buffer, state);
        return buffer;
      }
      headers.unlockHeader(backend, buffer, state, state);
    }
    return runClock(backend);
  }

  private int runClock(Backend backend) {
    int budget = buffers;
    for (boolean firstStep = true; budget > 0; firstStep = false) {
      int buffer = tick(backend, firstStep);
      backend.count(Event.SWEEP_STEPS);
      int state = headers.lockHeader(backend, buffer);
      if (refcount(state) > 0) {
        headers.unlockHeader(backend, buffer, state, state);
        budget--;
      } else if (usage(state) > 0) {
        headers.unlockHeader(backend, buffer, state, state - ONE_USAGE);
        budget = buffers;
      } else {
        headers.pinLocked(backend, buffer, state);
        return buffer;
      }
    }
    return NONE;
  }

  /** Under the strategy's lock. */
  final int popFree() {
    int buffer = control.firstFree();
    if (buffer != NONE) {
      control.setFirstFree(headers.descriptor(buffer).freeNext());
      headers.descriptor(buffer).setFreeNext(NOT_IN_LIST);
    }
    return buffer;
  }

  /** Under the strategy's lock. */
  final int advanceHand() {
    int buffer = control.hand();
    if (buffer + 1 < buffers) {
      control.setHand(buffer + 1);
    } else {
      control.setHand(0);
      control.countPass();
    }
    return buffer;
  }

  @Override
  public final void free(Backend backend, int buffer) {
    lock(backend);
    if (headers.descriptor(buffer).freeNext() == NOT_IN_LIST) {
      headers.descriptor(buffer).setFreeNext(control.firstFree());
      control.setFirstFree(buffer);
    }
    unlock(backend);
  }

  @Override
  public final Progress syncStart(Backend backend) {
    lock(backend);
    Progress progress = progress(control.takeRequests());
    unlock(backend);
    return progress;
  }

  /** Only {@code lockless} lets the hand run past the end, until somebody wraps it. */
  private Progress progress(int requests) {
    int hand = control.hand();
    int passes = control.passes() + Integer.divideUnsigned(hand, buffers);
    return new Progress(Integer.remainderUnsigned(hand, buffers), passes, requests);
  }

  boolean mayLosePasses() {
    return false;
  }

  @Override
  public void checkAtRest(long steps) {
    require("W4", control.spinlock.isFree(), "buffer_strategy_lock is still held");
    require("W2", Integer.compareUnsigned(control.hand(), buffers) <= 0, "nobody wrapped the hand");
    Progress progress = progress(0);
    requireEqual("W2", "the hand's position", progress.position(), steps % buffers);
    // The count is 32 bits wide and may have overflowed, which a difference survives.
    int lost = (int) (steps / buffers) - progress.passes();
    if (lost < 0 || !mayLosePasses()) {
      requireEqual("W2", "the number of lost passes", lost, 0);
    }
    checkFreelist();
  }

  private void checkFreelist() {
    int unvisited = 0;
    for (int buffer = 0; buffer < buffers; buffer++) {
      unvisited += headers.descriptor(buffer).freeNext() == NOT_IN_LIST ? 0 : 1;
    }
    int buffer = control.firstFree();
    for (; buffer >= 0 && unvisited > 0; unvisited--) {
      buffer = headers.descriptor(buffer).freeNext();
    }
    require("W4", buffer == NONE && unvisited == 0, "the freelist has lost or repeated a buffer");
  }
}
