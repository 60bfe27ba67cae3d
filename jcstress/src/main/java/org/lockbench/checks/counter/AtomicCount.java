package org.lockbench.checks.counter;

import org.jetbrains.lincheck.datastructures.Operation;
import org.jetbrains.lincheck.datastructures.Param;
import org.jetbrains.lincheck.datastructures.ThreadIdGen;
import org.lockbench.checks.Fixture;
import org.lockbench.counter.Counter;

/**
 * Where memory is sequentially consistent, a counter must behave as an atomic one. So does a sum
 * over many cells: the count rises by ones, so it held that very value at some point of the sum.
 */
public final class AtomicCount extends Fixture {
  private final Counter counter = TinyCounter.create(memory, backends);

  public AtomicCount() {
    super(5);
  }

  @Operation
  public void increment(@Param(gen = ThreadIdGen.class) int slot) {
    counter.increment(backend(slot));
  }

  @Operation
  public int sum(@Param(gen = ThreadIdGen.class) int slot) {
    return counter.sum(backend(slot));
  }

  /** The specification. */
  public static final class Sequential {
    private int count;

    public void increment(int slot) {
      count++;
    }

    public int sum(int slot) {
      return count;
    }
  }
}
