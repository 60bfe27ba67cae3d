package org.lockbench.checks.buffer;

import org.jetbrains.lincheck.datastructures.IntGen;
import org.jetbrains.lincheck.datastructures.Operation;
import org.jetbrains.lincheck.datastructures.Param;
import org.jetbrains.lincheck.datastructures.ThreadIdGen;
import org.jetbrains.lincheck.datastructures.Validate;
import org.lockbench.checks.Fixture;

/** Four pages in three buffers must behave as four counters. */
public final class PageCounters extends Fixture {
  private static final int SLOTS = 5;

  private final TinyPool pool = new TinyPool(memory, backends, 3);

  public PageCounters() {
    super(SLOTS);
  }

  /** A search that meets only pinned buffers changes nothing, so it is simply repeated. */
  @Operation
  public int getAndIncrement(
      @Param(gen = ThreadIdGen.class) int slot, @Param(gen = IntGen.class, conf = "0:3") int page) {
    int earlier = TinyPool.FAILED;
    while (earlier == TinyPool.FAILED) {
      earlier = pool.update(backend(slot), page);
    }
    return earlier;
  }

  @Validate
  public void atRest() {
    pool.checkAtRest();
    checkBackendsAtRest();
  }

  /** The specification. */
  public static final class Sequential {
    private final int[] counters = new int[TinyPool.PAGES];

    public int getAndIncrement(int slot, int page) {
      return counters[page]++;
    }
  }
}
