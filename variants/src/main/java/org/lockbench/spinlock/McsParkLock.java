package org.lockbench.spinlock;

import org.lockbench.backend.Backend;
import org.lockbench.shmem.SharedMemory;

/** An MCS lock whose waiters sleep once they have spun for about as long as a wake-up takes. */
public final class McsParkLock extends McsLock {
  private static final int SPINS_PER_WAKE_UP = 256;

  private final int spins;

  McsParkLock(SharedMemory memory) {
    this(memory, SPINS_PER_WAKE_UP);
  }

  /** A lock whose waiters pause {@code spins} times before they sleep. */
  public McsParkLock(SharedMemory memory, int spins) {
    super(memory);
    this.spins = spins;
  }

  @Override
  void awaitGrant(Backend backend, McsNode own) {
    for (int spin = 0; spin < spins; spin++) {
      if (own.isGranted()) {
        return;
      }
      backend.spin();
    }
    if (own.tryPark()) {
      sleep(backend, own);
    }
  }

  /** The grant posts once. Any other post was meant for another wait (B2). */
  private static void sleep(Backend backend, McsNode own) {
    int posts = 0;
    do {
      backend.awaitSemaphore();
      posts++;
    } while (!own.isGranted());
    backend.repostAbsorbed(posts - 1);
  }

  @Override
  void grant(Backend successor, McsNode node) {
    if (node.grantToSleeper()) {
      successor.postSemaphore();
    }
  }
}
