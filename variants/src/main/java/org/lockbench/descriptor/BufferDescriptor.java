package org.lockbench.descriptor;

import org.lockbench.lwlock.LWLock;
import org.lockbench.spinlock.SpinLock;

/** {@code BufferDesc}: the header of one buffer. The {@code pin} variant decides how to lock it. */
public interface BufferDescriptor {
  /** Opaque: exact under the header lock, and otherwise a guess for a CAS to confirm. */
  int state();

  /** Opaque: for the holder of {@link #headerSpinLock}, whose release publishes it. */
  void setState(int state);

  /** Release: pairs with the next CAS or fetch-or of the word, and publishes the plain fields. */
  void releaseState(int state);

  /** Returns the state found, which equals {@code expected} on success. */
  int casState(int expected, int state);

  int fetchOrState(int bits);

  int fetchAddState(int delta);

  /** The header lock of the {@code spinlock} variant. The others use a bit of the state. */
  SpinLock headerSpinLock();

  LWLock contentLock();

  /**
   * The page: its relation in the high half, and its block in the low half. Plain: written under
   * the header lock, and read under that or a pin.
   */
  long tag();

  void setTag(long tag);

  /** The slot of the backend that waits for a cleanup lock. Plain: the header lock guards it. */
  int waitBackend();

  void setWaitBackend(int slot);

  /** The next buffer on the freelist. Plain: the replacement strategy's lock guards it. */
  int freeNext();

  void setFreeNext(int buffer);
}
