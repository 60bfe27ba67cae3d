package org.lockbench.procarray;

import static org.lockbench.backend.Backend.NONE;
import static org.lockbench.lwlock.LockMode.EXCLUSIVE;

import java.util.List;
import org.lockbench.backend.Backend;
import org.lockbench.group.GroupList;
import org.lockbench.group.GroupMember;
import org.lockbench.lwlock.LWLock;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.Struct;

/** 9.6 (0e141c0f): committers that find ProcArrayLock busy have one of them clear them all. */
public final class BatchedEnding implements XidEnding {
  private final LWLock lock;
  private final Clearer clearer;
  private final GroupList<Request> group;

  public BatchedEnding(SharedMemory memory, int backends, LWLock procArrayLock, Clearer clearer) {
    this.lock = procArrayLock;
    this.clearer = clearer;
    List<Request> requests =
        memory.allocatePadded("PGPROC.procArrayGroup", Request.STRUCT, backends).map(Request::new);
    group = new GroupList<>(memory, "procArrayGroupFirst", requests, (own, head) -> true);
  }

  @Override
  public void end(Backend backend, int latestXid) {
    if (lock.tryAcquire(backend, EXCLUSIVE)) {
      clearer.clear(backend.slot(), latestXid);
      lock.release(backend, EXCLUSIVE);
      return;
    }
    group.member(backend.slot()).setLatestXid(latestXid);
    if (group.join(backend) == GroupList.Role.LEADER) {
      lead(backend);
    }
  }

  private void lead(Backend leader) {
    // The group grows for as long as this blocks.
    lock.acquire(leader, EXCLUSIVE);
    int first = group.detachAll();
    for (int slot = first; slot != NONE; slot = group.next(slot)) {
      clearer.clear(slot, group.member(slot).latestXid());
    }
    lock.release(leader, EXCLUSIVE);
    group.wake(leader, first);
  }

  @Override
  public void checkAtRest() {
    group.checkAtRest();
  }

  /** Accesses are plain: the CAS that joins the group publishes the request. */
  private static final class Request extends GroupMember {
    static final Struct STRUCT = LINK.extend("procArrayGroup");
    private static final int LATEST_XID = STRUCT.field("procArrayGroupMemberXid");

    Request(Address address) {
      super(address);
    }

    int latestXid() {
      return getPlain(LATEST_XID);
    }

    void setLatestXid(int xid) {
      setPlain(LATEST_XID, xid);
    }
  }
}
