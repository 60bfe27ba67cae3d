package org.lockbench.spinlock;

import static org.lockbench.backend.Backend.NONE;

import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/** The last node of a queue lock, which each newcomer replaces with its own. */
final class Tail extends SharedRecord {
  private static final Struct STRUCT = new Struct("Tail");
  private static final int NODE = STRUCT.field("tail");

  Tail(SharedMemory memory, int firstNode) {
    super(memory.allocate("spinlock", STRUCT));
    setPlain(NODE, firstNode);
  }

  /** Returns the predecessor. */
  int swap(int node) {
    return getAndSet(NODE, node);
  }

  /** Empties the queue, if this node is still its last. */
  boolean tryRemove(int node) {
    return compareAndExchange(NODE, node, NONE) == node;
  }
}
