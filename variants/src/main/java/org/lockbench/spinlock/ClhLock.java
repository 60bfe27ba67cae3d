package org.lockbench.spinlock;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/** The queue lock of Craig, Landin and Hagersten: each waiter spins on its predecessor's node. */
final class ClhLock implements Mutex {
  private final Tail tail;
  private final Node[] nodes;
  private final OwnNodes ownNodes;

  ClhLock(SharedMemory memory) {
    int backends = Backends.countIn(memory);
    tail = new Tail(memory, /* firstNode= */ backends);
    nodes =
        memory
            .allocatePadded("CLH node", Node.STRUCT, backends + 1)
            .map(Node::new)
            .toArray(Node[]::new);
    ownNodes = new OwnNodes(backends);
  }

  @Override
  public int withLock(Backend backend, CriticalSection section) {
    int own = ownNodes.of(backend);
    nodes[own].lock();
    int predecessor = tail.swap(own);
    while (nodes[predecessor].isLocked()) {
      backend.spin();
    }
    int result = section.run(backend);
    nodes[own].unlock();
    // The successor may still be reading our node, but nobody reads the predecessor's any more.
    ownNodes.adopt(backend, predecessor);
    return result;
  }

  private static final class Node extends SharedRecord {
    static final Struct STRUCT = new Struct("ClhNode");
    private static final int LOCKED = STRUCT.field("locked");

    Node(Address address) {
      super(address);
    }

    /** Plain: the swap into the tail publishes it. */
    void lock() {
      setPlain(LOCKED, 1);
    }

    /** Release: pairs with {@link #isLocked} (S2). */
    void unlock() {
      setRelease(LOCKED, 0);
    }

    /** Acquire: pairs with {@link #unlock}. */
    boolean isLocked() {
      return getAcquire(LOCKED) != 0;
    }
  }
}
