package org.lockbench.spinlock;

import static org.lockbench.backend.Backend.NONE;

import org.lockbench.backend.Backend;
import org.lockbench.shmem.SharedMemory;

/** Mellor-Crummey and Scott's queue lock: each waiter spins on its own node. */
class McsLock implements Mutex {
  private final Tail tail;
  private final McsNode[] nodes;

  McsLock(SharedMemory memory) {
    tail = new Tail(memory, NONE);
    nodes = McsNode.forEachBackend(memory);
  }

  @Override
  public final int withLock(Backend backend, CriticalSection section) {
    McsNode own = nodes[backend.slot()];
    own.reset();
    int predecessor = tail.swap(backend.slot());
    if (predecessor != NONE) {
      nodes[predecessor].link(backend.slot());
      awaitGrant(backend, own);
    }
    int result = section.run(backend);
    release(backend, own);
    return result;
  }

  private void release(Backend backend, McsNode own) {
    int successor = own.next();
    if (successor == NONE && tail.tryRemove(backend.slot())) {
      return;
    }
    // A successor has swapped itself in, but may not have linked yet.
    while (successor == NONE) {
      backend.spin();
      successor = own.next();
    }
    grant(backend.peer(successor), nodes[successor]);
  }

  void awaitGrant(Backend backend, McsNode own) {
    while (!own.isGranted()) {
      backend.spin();
    }
  }

  void grant(Backend successor, McsNode node) {
    node.grant();
  }
}
