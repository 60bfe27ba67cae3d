package org.lockbench.counter;

import java.util.Arrays;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Event;
import org.lockbench.backend.PrivateInts;
import org.lockbench.shmem.SharedMemory;

/**
 * A count spread over 64 cells. All backends start on the first, and one that loses a CAS moves to
 * the next and stays there, so they drift apart until they stop colliding.
 */
final class StripedCounter implements Counter {
  private static final int STRIPES = 64;
  private static final int STRIPE = 0;

  private final Cell[] cells;
  private final PrivateInts[] choices;

  StripedCounter(SharedMemory memory, int backends) {
    cells = Cell.allocate(memory, STRIPES);
    choices = new PrivateInts[backends];
    Arrays.setAll(choices, slot -> new PrivateInts(1));
  }

  @Override
  public void increment(Backend backend) {
    PrivateInts choice = choices[backend.slot()];
    while (!tryIncrement(cells[choice.get(STRIPE)])) {
      backend.count(Event.CAS_RETRIES);
      choice.set(STRIPE, (choice.get(STRIPE) + 1) % STRIPES);
    }
  }

  @Override
  public int sum(Backend backend) {
    return Cell.sum(cells);
  }

  private static boolean tryIncrement(Cell cell) {
    int expected = cell.count();
    return cell.incrementFrom(expected) == expected;
  }
}
