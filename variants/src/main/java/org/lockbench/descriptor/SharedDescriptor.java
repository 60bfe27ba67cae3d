package org.lockbench.descriptor;

import org.lockbench.lwlock.LWLock;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;
import org.lockbench.spinlock.SpinLock;

/**
 * A descriptor in shared memory. It is its own header spinlock, so that the spinlock pin follows no
 * pointer that the CAS pin does not. {@link BufferDescriptor} gives each access mode's reason.
 */
final class SharedDescriptor extends SharedRecord implements BufferDescriptor, SpinLock {
  /** Everything ahead of the content lock. */
  static final Struct HEADER = new Struct("BufferDesc");

  private static final int TAG = HEADER.field("tag", 20);
  private static final int RELATION = TAG + 2;
  private static final int BLOCK = TAG + 4;
  private static final int BUFFER_ID = HEADER.field("buf_id");
  private static final int STATE = HEADER.field("state");
  private static final int WAIT_BACKEND = HEADER.field("wait_backend");
  private static final int FREE_NEXT = HEADER.field("freeNext");
  private static final int SPINLOCK = HEADER.field("buf_hdr_lock");

  private final LWLock contentLock;

  SharedDescriptor(Address address, int bufferId, LWLock contentLock) {
    super(address);
    this.contentLock = contentLock;
    setPlain(BUFFER_ID, bufferId);
  }

  @Override
  public int state() {
    return getOpaque(STATE);
  }

  @Override
  public void setState(int state) {
    setOpaque(STATE, state);
  }

  @Override
  public void releaseState(int state) {
    setRelease(STATE, state);
  }

  @Override
  public int casState(int expected, int state) {
    return compareAndExchange(STATE, expected, state);
  }

  @Override
  public int fetchOrState(int bits) {
    return getAndOr(STATE, bits);
  }

  @Override
  public int fetchAddState(int delta) {
    return getAndAdd(STATE, delta);
  }

  @Override
  public SpinLock headerSpinLock() {
    return this;
  }

  @Override
  public boolean tas() {
    return getAndSet(SPINLOCK, 1) == 0;
  }

  /** Opaque: only a hint, since it is the swap that acquires. */
  @Override
  public boolean tasSpin() {
    return getOpaque(SPINLOCK) == 0 && tas();
  }

  /** Release: pairs with the next holder's swap. */
  @Override
  public void release() {
    setRelease(SPINLOCK, 0);
  }

  @Override
  public LWLock contentLock() {
    return contentLock;
  }

  @Override
  public long tag() {
    return (long) getPlain(RELATION) << Integer.SIZE | Integer.toUnsignedLong(getPlain(BLOCK));
  }

  @Override
  public void setTag(long tag) {
    setPlain(RELATION, (int) (tag >>> Integer.SIZE));
    setPlain(BLOCK, (int) tag);
  }

  @Override
  public int waitBackend() {
    return getPlain(WAIT_BACKEND);
  }

  @Override
  public void setWaitBackend(int slot) {
    setPlain(WAIT_BACKEND, slot);
  }

  @Override
  public int freeNext() {
    return getPlain(FREE_NEXT);
  }

  @Override
  public void setFreeNext(int buffer) {
    setPlain(FREE_NEXT, buffer);
  }
}
