package org.lockbench.group;

import static org.lockbench.backend.Backend.NONE;
import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.List;
import java.util.function.BiPredicate;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Event;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/**
 * A stack of waiting backends. It is only ever pushed on or detached whole: popping one member
 * would risk ABA, since a backend can leave and come back with another successor.
 */
public final class GroupList<M extends GroupMember> extends SharedRecord {
  /** What became of a backend that asked to join. */
  public enum Role {
    /** It must lock, {@link #detachAll}, serve each member, unlock and {@link #wake} them. */
    LEADER,
    /** Its request has been served. */
    FOLLOWER,
    /** It does not belong in the present group, and must serve itself. */
    OUTSIDER
  }

  private static final Struct STRUCT = new Struct("group head");
  private static final int FIRST = STRUCT.field("groupFirst");

  private final List<M> members;
  private final BiPredicate<M, M> belongTogether;

  /**
   * Makes an empty list.
   *
   * @param members each backend's fields, by slot
   * @param belongTogether compares a newcomer with the head, whose request may change meanwhile
   */
  public GroupList(
      SharedMemory memory, String name, List<M> members, BiPredicate<M, M> belongTogether) {
    super(memory.allocate(name, STRUCT));
    this.members = List.copyOf(members);
    this.belongTogether = belongTogether;
    // Plain: no backend has seen the list yet.
    setPlain(FIRST, NONE);
  }

  public M member(int slot) {
    return members.get(slot);
  }

  /** Submits the request in the backend's own fields. A follower waits here until it is served. */
  public Role join(Backend backend) {
    M self = member(backend.slot());
    self.enter();
    // Acquire: pairs with the CAS that published the head's request. A stale one would be safe,
    // since the leader allows for mixed groups, but would make them more often.
    int head = getAcquire(FIRST);
    while (true) {
      if (head != NONE && !belongTogether.test(self, member(head))) {
        // A lost CAS has left a link behind (G3).
        self.setNext(NONE);
        self.leave();
        return Role.OUTSIDER;
      }
      self.setNext(head);
      int seen = compareAndExchange(FIRST, head, backend.slot());
      if (seen == head) {
        break;
      }
      backend.count(Event.CAS_RETRIES);
      head = seen;
    }
    if (head == NONE) {
      return Role.LEADER;
    }
    follow(backend, self);
    return Role.FOLLOWER;
  }

  /** Waits at least once, because the leader always posts (G2). */
  private static void follow(Backend backend, GroupMember self) {
    int absorbed = 0;
    backend.awaitSemaphore();
    while (self.isMember()) {
      absorbed++;
      backend.awaitSemaphore();
    }
    backend.repostAbsorbed(absorbed);
  }

  /** Closes the group and returns its newest member. The next arrival leads a new one. */
  public int detachAll() {
    return getAndSet(FIRST, NONE);
  }

  /** The member of a detached group that arrived before {@code slot}, or {@code NONE}. */
  public int next(int slot) {
    return member(slot).next();
  }

  /** Dissolves a detached group. A member may join again the moment its flag is clear. */
  public void wake(Backend leader, int first) {
    leader.count(Event.GROUPS);
    int slot = first;
    while (slot != NONE) {
      M served = member(slot);
      Backend owner = leader.peer(slot);
      slot = served.next();
      served.setNext(NONE);
      served.leave();
      if (owner.slot() != leader.slot()) {
        owner.postSemaphore();
      }
      leader.count(Event.GROUP_MEMBERS);
    }
  }

  /** Checks G3. */
  public void checkAtRest() {
    requireEqual("G3", "the group's head", getVolatile(FIRST), NONE);
    for (int slot = 0; slot < members.size(); slot++) {
      require("G3", !member(slot).isMember(), "backend " + slot + " is still a group member");
      requireEqual("G3", "backend " + slot + "'s group link", next(slot), NONE);
    }
  }
}
