package org.lockbench.checks.spinlock;

import static org.lockbench.spinlock.SpinlockSubject.SPINLOCK;

import org.jetbrains.lincheck.datastructures.Operation;
import org.jetbrains.lincheck.datastructures.Param;
import org.jetbrains.lincheck.datastructures.ThreadIdGen;
import org.lockbench.checks.Fixture;
import org.lockbench.checks.UnderTest;
import org.lockbench.spinlock.Mutex;

/** A plain counter under the mutex must behave as an atomic one. */
public final class LockedCounter extends Fixture {
  private final Mutex mutex = UnderTest.factory(SPINLOCK).create(memory);
  private int count;

  public LockedCounter() {
    super(5);
  }

  @Operation
  public int increment(@Param(gen = ThreadIdGen.class) int slot) {
    return mutex.withLock(backend(slot), backend -> ++count);
  }

  /** The specification. */
  public static final class Sequential {
    private int count;

    public int increment(int slot) {
      return ++count;
    }
  }
}
