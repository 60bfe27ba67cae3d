package org.lockbench.group;

import org.lockbench.backend.Backend;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/** One backend's group fields in PGPROC. A subclass adds the request. */
public abstract class GroupMember extends SharedRecord {
  /** The fields that a subclass's struct extends. */
  protected static final Struct LINK = new Struct("group member");

  private static final int MEMBER = LINK.field("groupMember");
  private static final int NEXT = LINK.field("groupNext");

  @SuppressWarnings("this-escape") // It calls only final accessors.
  protected GroupMember(Address address) {
    super(address);
    setNext(Backend.NONE);
  }

  /** Plain: the CAS on the list's head publishes it. */
  final void enter() {
    setPlain(MEMBER, 1);
  }

  /** Release: pairs with {@link #isMember}, or a stray post could outrun the leader's work. */
  final void leave() {
    setRelease(MEMBER, 0);
  }

  /** Acquire: pairs with {@link #leave}. */
  final boolean isMember() {
    return getAcquire(MEMBER) != 0;
  }

  /** Plain: the link passes to the leader with the CAS on the head, and back with the flag. */
  final int next() {
    return getPlain(NEXT);
  }

  final void setNext(int slot) {
    setPlain(NEXT, slot);
  }
}
