package org.lockbench.spinlock;

import static org.lockbench.backend.Backend.NONE;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.backend.Event;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/**
 * CC-Synch (Fatourou and Kallimanis): requests queue as in CLH, and the backend at the head runs
 * those behind it, in order.
 */
final class CcSynchLock implements Mutex {
  private static final int BATCH_PER_BACKEND = 10;

  private final Tail tail;
  private final Node[] nodes;
  private final OwnNodes spares;
  private final Sections sections;
  private final int maxBatch;

  CcSynchLock(SharedMemory memory) {
    int backends = Backends.countIn(memory);
    tail = new Tail(memory, /* firstNode= */ backends);
    nodes =
        memory
            .allocatePadded("CC-Synch node", Node.STRUCT, backends + 1)
            .map(Node::new)
            .toArray(Node[]::new);
    spares = new OwnNodes(backends);
    sections = new Sections(backends + 1);
    maxBatch = BATCH_PER_BACKEND * backends;
  }

  @Override
  public int withLock(Backend backend, CriticalSection section) {
    int spare = spares.of(backend);
    nodes[spare].reset();
    int own = tail.swap(spare);
    spares.adopt(backend, own);
    sections.put(own, section);
    nodes[own].link(spare);
    while (nodes[own].mustWait()) {
      backend.spin();
    }
    if (!nodes[own].isCompleted()) {
      combine(backend, own);
    }
    return nodes[own].result();
  }

  private void combine(Backend combiner, int first) {
    combiner.count(Event.GROUPS);
    int node = first;
    // Read before the node is woken, because its owner may reuse it at once.
    int next = nodes[node].next();
    for (int served = 0; next != NONE && served < maxBatch; served++) {
      nodes[node].complete(sections.run(node, combiner));
      nodes[node].wake();
      node = next;
      next = nodes[node].next();
    }
    // Its owner, present or to come, is the next combiner.
    nodes[node].wake();
  }

  /** The plain fields pass to the combiner with {@link #link}, and back with {@link #wake}. */
  private static final class Node extends SharedRecord {
    static final Struct STRUCT = new Struct("CcSynchNode");
    private static final int NEXT = STRUCT.field("next");
    private static final int WAIT = STRUCT.field("wait");
    private static final int COMPLETED = STRUCT.field("completed");
    private static final int RESULT = STRUCT.field("result");

    Node(Address address) {
      super(address);
      setPlain(NEXT, NONE);
    }

    /** Plain: the swap into the tail publishes it. */
    void reset() {
      setPlain(NEXT, NONE);
      setPlain(COMPLETED, 0);
      setPlain(WAIT, 1);
    }

    /** Release: pairs with {@link #next}. */
    void link(int successor) {
      setRelease(NEXT, successor);
    }

    /** Acquire: pairs with {@link #link}. */
    int next() {
      return getAcquire(NEXT);
    }

    /** Release: pairs with {@link #mustWait} (S2). */
    void wake() {
      setRelease(WAIT, 0);
    }

    /** Acquire: pairs with {@link #wake}. */
    boolean mustWait() {
      return getAcquire(WAIT) != 0;
    }

    void complete(int result) {
      setPlain(RESULT, result);
      setPlain(COMPLETED, 1);
    }

    boolean isCompleted() {
      return getPlain(COMPLETED) != 0;
    }

    int result() {
      return getPlain(RESULT);
    }
  }
}
