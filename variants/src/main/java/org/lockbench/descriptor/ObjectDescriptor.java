package org.lockbench.descriptor;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.List;
import org.lockbench.lwlock.LWLock;
import org.lockbench.shmem.ObjectRegion;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.spinlock.SpinLock;

/**
 * A descriptor as an ordinary object of exactly 64 bytes: a header of 12 (or 8) and thirteen
 * four-byte fields. The object header leaves no room for the content lock, which lies beside it.
 * {@link BufferDescriptor} gives each access mode's reason.
 */
public final class ObjectDescriptor implements BufferDescriptor, SpinLock {
  private static final VarHandle STATE = handle("state");
  private static final VarHandle HEADER_LOCK = handle("headerLock");

  int tablespace;
  int database;
  int relation;
  int fork;
  int block;
  final int bufferId;
  int state;
  int waitBackend;
  int freeNext;
  int headerLock;
  int padding0;
  int padding1;
  final LWLock contentLock;

  private ObjectDescriptor(int bufferId, LWLock contentLock) {
    this.bufferId = bufferId;
    this.contentLock = contentLock;
  }

  /** The {@link DescriptorLayout}. Each content lock gets a line, as each descriptor does. */
  public static BufferDescriptor[] allocate(
      SharedMemory memory, int count, LWLock.Factory contentLocks) {
    LWLock[] locks = contentLocks.allocate(memory, "content lock", count, SharedMemory.CACHE_LINE);
    BufferDescriptor[] descriptors = new BufferDescriptor[count];
    Arrays.setAll(descriptors, id -> new ObjectDescriptor(id, locks[id]));
    memory.register(new ObjectRegion("buffer", List.of(descriptors)));
    return descriptors;
  }

  @Override
  public int state() {
    return (int) STATE.getOpaque(this);
  }

  @Override
  public void setState(int value) {
    STATE.setOpaque(this, value);
  }

  /** Release: pairs with the next atomic update of the state, as in {@link SharedDescriptor}. */
  @Override
  public void releaseState(int value) {
    STATE.setRelease(this, value);
  }

  @Override
  public int casState(int expected, int value) {
    return (int) STATE.compareAndExchange(this, expected, value);
  }

  @Override
  public int fetchOrState(int bits) {
    return (int) STATE.getAndBitwiseOr(this, bits);
  }

  @Override
  public int fetchAddState(int delta) {
    return (int) STATE.getAndAdd(this, delta);
  }

  @Override
  public SpinLock headerSpinLock() {
    return this;
  }

  @Override
  public boolean tas() {
    return (int) HEADER_LOCK.getAndSet(this, 1) == 0;
  }

  /** Opaque: only a hint, since it is the swap that acquires. */
  @Override
  public boolean tasSpin() {
    return (int) HEADER_LOCK.getOpaque(this) == 0 && tas();
  }

  /** Release: pairs with the next holder's swap. */
  @Override
  public void release() {
    HEADER_LOCK.setRelease(this, 0);
  }

  @Override
  public LWLock contentLock() {
    return contentLock;
  }

  @Override
  public long tag() {
    return (long) relation << Integer.SIZE | Integer.toUnsignedLong(block);
  }

  @Override
  public void setTag(long tag) {
    relation = (int) (tag >>> Integer.SIZE);
    block = (int) tag;
  }

  @Override
  public int waitBackend() {
    return waitBackend;
  }

  @Override
  public void setWaitBackend(int slot) {
    waitBackend = slot;
  }

  @Override
  public int freeNext() {
    return freeNext;
  }

  @Override
  public void setFreeNext(int buffer) {
    freeNext = buffer;
  }

  private static VarHandle handle(String field) {
    try {
      return MethodHandles.lookup().findVarHandle(ObjectDescriptor.class, field, int.class);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("ObjectDescriptor has no field " + field, e);
    }
  }
}
