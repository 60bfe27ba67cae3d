package org.lockbench.checks.lwlock;

import org.jetbrains.lincheck.datastructures.Operation;
import org.jetbrains.lincheck.datastructures.Param;
import org.jetbrains.lincheck.datastructures.ThreadIdGen;
import org.jetbrains.lincheck.datastructures.Validate;
import org.lockbench.checks.Fixture;

/** Plain fields under the lock must behave as one atomic counter. */
public final class LockedRegister extends Fixture {
  private final Guarded guarded = new Guarded(memory);

  public LockedRegister() {
    super(5);
  }

  @Operation
  public int write(@Param(gen = ThreadIdGen.class) int slot) {
    return guarded.write(backend(slot));
  }

  @Operation
  public int read(@Param(gen = ThreadIdGen.class) int slot) {
    return guarded.read(backend(slot));
  }

  @Validate
  public void atRest() {
    guarded.lock.checkAtRest();
    checkBackendsAtRest();
  }

  /** The specification. */
  public static final class Sequential {
    private int count;

    public int write(int slot) {
      return ++count;
    }

    public int read(int slot) {
      return count;
    }
  }
}
