package org.lockbench.hash;

import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.Arrays;
import java.util.function.IntConsumer;
import org.jctools.queues.MpmcArrayQueue;
import org.lockbench.backend.Backend;
import org.lockbench.shmem.SharedMemory;

/**
 * JCTools' bounded queue as the pool. It uses the relaxed operations, which fail where the strict
 * ones would spin for as long as another thread, caught halfway through its own, is off the CPU.
 */
public final class JctoolsFreelist implements Freelists {
  private final MpmcArrayQueue<Integer> queue;

  /** Made once, so that giving an element back allocates nothing. */
  private final Integer[] boxes;

  public JctoolsFreelist(SharedMemory memory, Elements elements, Settings settings) {
    boxes = new Integer[elements.count()];
    Arrays.setAll(boxes, Integer::valueOf);
    // The spare slots keep a producer clear of the one that a consumer is still emptying.
    queue = new MpmcArrayQueue<>(2 * boxes.length);
    queue.addAll(Arrays.asList(boxes));
  }

  @Override
  public int take(Backend backend, int hash) {
    Integer element = queue.relaxedPoll();
    return element != null ? element : takeUnlessEmpty(backend);
  }

  private int takeUnlessEmpty(Backend backend) {
    Integer element = null;
    while (element == null && !queue.isEmpty()) {
      backend.spinDelay().perform();
      element = queue.relaxedPoll();
    }
    backend.spinDelay().finish();
    return element != null ? element : Elements.NONE;
  }

  @Override
  public void give(Backend backend, int hash, int element) {
    if (!queue.relaxedOffer(boxes[element])) {
      do {
        backend.spinDelay().perform();
      } while (!queue.relaxedOffer(boxes[element]));
      backend.spinDelay().finish();
    }
  }

  @Override
  public void checkAtRest(IntConsumer free, int[] liveHashes) {
    queue.forEach(free::accept);
    requireEqual(
        "H2", "the number of elements out", boxes.length - queue.size(), liveHashes.length);
  }
}
