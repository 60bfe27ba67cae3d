package org.lockbench.checks.buffer;

import static org.lockbench.buffer.Sweep.NONE;
import static org.lockbench.buffer.SweepSubject.SWEEP;
import static org.lockbench.descriptor.DescriptorSubject.DESCRIPTOR;
import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.pin.PinSubject.PIN;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.backend.Event;
import org.lockbench.buffer.Sweep;
import org.lockbench.checks.UnderTest;
import org.lockbench.descriptor.BufferState;
import org.lockbench.lwlock.LWLock;
import org.lockbench.pin.BufferHeaders;
import org.lockbench.pin.UsageRule;
import org.lockbench.shmem.SharedMemory;

/** A sweep over a few headers, with no table or pages. */
final class TinyClock {
  final Sweep sweep;
  final BufferHeaders headers;
  private final Backends backends;

  /** With an empty freelist, every buffer unused, and the hand at {@code hand}. */
  TinyClock(SharedMemory memory, Backends backends, int buffers, int hand) {
    this.backends = backends;
    LWLock.Factory lwlocks = UnderTest.factory(LWLOCK);
    headers =
        new BufferHeaders(
            UnderTest.factory(DESCRIPTOR).allocate(memory, buffers, lwlocks),
            UnderTest.factory(PIN),
            backends.count());
    sweep = UnderTest.factory(SWEEP).create(memory, headers, lwlocks);
    Backend backend = backends.get(0);
    for (int request = 0; request < buffers + hand; request++) {
      int victim = sweep.pinVictim(backend);
      requireEqual("W1", "a lone backend's victim", victim, request % buffers);
      headers.unpin(backend, victim);
    }
    sweep.syncStart(backend);
  }

  /** Raises the buffer's usage by one. */
  void use(Backend backend, int buffer) {
    headers.pin(backend, buffer, UsageRule.NORMAL);
    headers.unpin(backend, buffer);
  }

  /** The steps that the hand has made, going by a report. */
  int steps(Sweep.Progress progress) {
    return progress.passes() * headers.count() + progress.position();
  }

  /** Checks that each victim, still pinned, went to one backend alone. */
  void checkAtRest(int... victims) {
    headers.checkAtRest();
    sweep.checkAtRest(backends.sum(backend -> backend.total(Event.SWEEP_STEPS)));
    for (int victim : victims) {
      if (victim != NONE) {
        int pins = BufferState.refcount(headers.descriptor(victim).state());
        requireEqual("W1", "the number of pins on victim " + victim, pins, 1);
      }
    }
  }
}
