package org.lockbench.pin;

import static org.lockbench.descriptor.BufferState.LOCKED;
import static org.lockbench.descriptor.BufferState.MAX_USAGE;
import static org.lockbench.descriptor.BufferState.ONE_REFERENCE;
import static org.lockbench.descriptor.BufferState.PIN_COUNT_WAITER;
import static org.lockbench.descriptor.BufferState.VALID;
import static org.lockbench.descriptor.BufferState.has;
import static org.lockbench.descriptor.BufferState.refcount;
import static org.lockbench.descriptor.BufferState.usage;
import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.Arrays;
import org.lockbench.backend.Backend;
import org.lockbench.backend.PrivateInts;
import org.lockbench.descriptor.BufferDescriptor;
import org.lockbench.lwlock.LockMode;

/**
 * A pool's descriptors under one pin protocol, with what all protocols share: the private pin
 * counts, one per buffer as in 9.4, and the cleanup lock.
 */
public final class BufferHeaders {
  private final BufferDescriptor[] descriptors;
  private final PinProtocol protocol;
  private final PrivateInts[] privatePins;

  public BufferHeaders(BufferDescriptor[] descriptors, PinProtocol protocol, int backends) {
    this.descriptors = descriptors.clone();
    this.protocol = protocol;
    privatePins = new PrivateInts[backends];
    Arrays.setAll(privatePins, slot -> new PrivateInts(descriptors.length));
  }

  public int count() {
    return descriptors.length;
  }

  public BufferDescriptor descriptor(int buffer) {
    return descriptors[buffer];
  }

  /** {@code PinBuffer}. Only a backend's first pin is shared. Returns whether the page is valid. */
  public boolean pin(Backend backend, int buffer, UsageRule rule) {
    if (privatePins[backend.slot()].add(buffer, 1) == 1) {
      return protocol.pin(backend, descriptors[buffer], rule);
    }
    // PostgreSQL assumes that a page it already pins is valid; the read publishes nothing.
    return has(descriptors[buffer].state(), VALID);
  }

  /** {@code PinBuffer_Locked}: pins a victim without counting a use, and unlocks its header. */
  public void pinLocked(Backend backend, int buffer, int locked) {
    boolean first = privatePins[backend.slot()].add(buffer, 1) == 1;
    unlockHeader(backend, buffer, locked, first ? locked + ONE_REFERENCE : locked);
  }

  public void unpin(Backend backend, int buffer) {
    if (dropsLastPin(backend, buffer)) {
      protocol.unpin(backend, descriptors[buffer]);
    }
  }

  /** {@code UnlockReleaseBuffer}. */
  public void unlockAndUnpin(Backend backend, int buffer, LockMode mode) {
    if (dropsLastPin(backend, buffer)) {
      protocol.unlockAndUnpin(backend, descriptors[buffer], mode);
    } else {
      descriptors[buffer].contentLock().release(backend, mode);
    }
  }

  private boolean dropsLastPin(Backend backend, int buffer) {
    PrivateInts pins = privatePins[backend.slot()];
    if (pins.get(buffer) == 0) {
      throw new IllegalStateException("buffer " + buffer + " is not pinned by this backend");
    }
    return pins.add(buffer, -1) == 0;
  }

  /** Keeps a pinned page from changing while it is written to disk, as a checkpoint does. */
  public void lockToWriteOut(Backend backend, int buffer) {
    protocol.lockToWriteOut(backend, descriptors[buffer]);
  }

  /** The same for an evictor, who must not wait. */
  public boolean tryLockToWriteOut(Backend backend, int buffer) {
    return protocol.tryLockToWriteOut(backend, descriptors[buffer]);
  }

  public void unlockAfterWritingOut(Backend backend, int buffer) {
    protocol.unlockAfterWritingOut(backend, descriptors[buffer]);
  }

  /** {@code MarkBufferDirty}. The caller holds a pin and the exclusive content lock. */
  public void markDirty(Backend backend, int buffer) {
    protocol.markDirty(backend, descriptors[buffer]);
  }

  /** {@code LockBufHdr}. Returns the state. Never block before unlocking. */
  public int lockHeader(Backend backend, int buffer) {
    return protocol.lockHeader(backend, descriptors[buffer]);
  }

  /** Changes the state from what {@link #lockHeader} returned to {@code edited}, and unlocks. */
  public void unlockHeader(Backend backend, int buffer, int locked, int edited) {
    protocol.unlockHeader(backend, descriptors[buffer], locked, edited);
  }

  /**
   * {@code LockBufferForCleanup}: waits until the caller's one pin is the only one, and returns
   * with the content lock held exclusively (P5).
   */
  public void lockForCleanup(Backend backend, int buffer) {
    int ownPins = privatePins[backend.slot()].get(buffer);
    if (ownPins != 1) {
      throw new IllegalStateException("a cleanup lock needs exactly one pin, not " + ownPins);
    }
    while (!lockForCleanupOrRegister(backend, buffer)) {
      backend.awaitSemaphore();
      // Only a stray post leaves the flag set. Like PostgreSQL, this wait swallows that post.
      int state = lockHeader(backend, buffer);
      boolean own = descriptors[buffer].waitBackend() == backend.slot();
      unlockHeader(backend, buffer, state, own ? state & ~PIN_COUNT_WAITER : state);
    }
  }

  private boolean lockForCleanupOrRegister(Backend backend, int buffer) {
    BufferDescriptor descriptor = descriptors[buffer];
    descriptor.contentLock().acquire(backend, EXCLUSIVE);
    int state = lockHeader(backend, buffer);
    if (refcount(state) == 1) {
      unlockHeader(backend, buffer, state, state);
      return true;
    }
    if (has(state, PIN_COUNT_WAITER)) {
      unlockHeader(backend, buffer, state, state);
      descriptor.contentLock().release(backend, EXCLUSIVE);
      throw new IllegalStateException("another backend already waits to clean buffer " + buffer);
    }
    descriptor.setWaitBackend(backend.slot());
    if (!protocol.unlockHeaderAsWaiter(backend, descriptor, state)) {
      return true;
    }
    descriptor.contentLock().release(backend, EXCLUSIVE);
    return false;
  }

  /** Checks P1 and P2, and that no content lock is held. Backends may still hold pins. */
  public void checkAtRest() {
    for (int buffer = 0; buffer < descriptors.length; buffer++) {
      BufferDescriptor descriptor = descriptors[buffer];
      String name = "buffer " + buffer;
      int state = descriptor.state();
      requireEqual("P1", name + "'s refcount", refcount(state), pinners(buffer));
      require("P1", !has(state, LOCKED), name + "'s header is still locked");
      require("P1", descriptor.headerSpinLock().tas(), name + "'s spinlock is still held");
      descriptor.headerSpinLock().release();
      require("P2", usage(state) <= MAX_USAGE, name + "'s usage is " + usage(state));
      require("P5", !has(state, PIN_COUNT_WAITER), name + " still has a cleanup waiter");
      descriptor.contentLock().checkAtRest();
    }
  }

  private int pinners(int buffer) {
    int pinners = 0;
    for (PrivateInts pins : privatePins) {
      pinners += pins.get(buffer) > 0 ? 1 : 0;
    }
    return pinners;
  }
}
