package org.lockbench.checks.pin;

import static org.lockbench.descriptor.BufferState.CHECKPOINT_NEEDED;
import static org.lockbench.descriptor.BufferState.DIRTY;
import static org.lockbench.descriptor.BufferState.has;
import static org.lockbench.descriptor.BufferState.refcount;
import static org.lockbench.descriptor.BufferState.usage;
import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.lockbench.checks.Fixture;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.IIZ_Result;
import org.openjdk.jcstress.infra.results.I_Result;
import org.openjdk.jcstress.infra.results.ZZ_Result;

/** JCStress tests of pins and the header lock. */
public final class PinStress {
  private PinStress() {}

  @JCStressTest
  @State
  @Outcome(id = "1, 2, true", expect = ACCEPTABLE, desc = "One pin left, two uses, both flags")
  @Outcome(expect = FORBIDDEN, desc = "P1, P2 or P3: a pin, a use or a flag was lost")
  public static class PinsAndFlags extends Fixture {
    private final OneBuffer buffer = new OneBuffer(memory, backends);

    public PinsAndFlags() {
      super(2);
    }

    @Actor
    public void dirtier() {
      buffer.pin(backend(0));
      buffer.dirty(backend(0));
      buffer.unpin(backend(0));
    }

    @Actor
    public void checkpointer() {
      buffer.pin(backend(1));
      buffer.setFlags(backend(1), CHECKPOINT_NEEDED);
    }

    @Arbiter
    public void atRest(IIZ_Result result) {
      int state = buffer.state();
      result.r1 = refcount(state);
      result.r2 = usage(state);
      result.r3 = has(state, DIRTY) && has(state, CHECKPOINT_NEEDED);
      buffer.checkAtRest();
    }
  }

  @JCStressTest
  @State
  @Outcome(id = "false, false", expect = ACCEPTABLE, desc = "The pin kept the page")
  @Outcome(id = "true, (true|false)", expect = ACCEPTABLE, desc = "Evicted before or after the pin")
  @Outcome(expect = FORBIDDEN, desc = "P4: the pinner saw a page that was never loaded")
  public static class Retag extends Fixture {
    private final OneBuffer buffer = new OneBuffer(memory, backends);

    public Retag() {
      super(2);
    }

    @Actor
    public void evictor(ZZ_Result result) {
      result.r1 = buffer.retag(backend(0));
    }

    @Actor
    public void pinner(ZZ_Result result) {
      result.r2 = buffer.visit(backend(1));
    }

    @Arbiter
    public void atRest() {
      buffer.checkAtRest();
    }
  }

  /** Everyone starts with a pin. A cleaner that is never signalled hangs its actor. */
  abstract static class Pinned extends Fixture {
    final OneBuffer buffer = new OneBuffer(memory, backends);

    Pinned(int actors) {
      super(actors);
      for (int slot = 0; slot < actors; slot++) {
        buffer.pin(backend(slot));
      }
    }

    /** Returns the number of pins under the cleanup lock. */
    final int clean() {
      buffer.lockForCleanup(backend(0));
      int pins = refcount(buffer.state());
      buffer.releaseCleanupLock(backend(0));
      return pins;
    }
  }

  @JCStressTest
  @State
  @Outcome(id = "1", expect = ACCEPTABLE, desc = "The cleaner is the sole pinner")
  @Outcome(expect = FORBIDDEN, desc = "P5: the cleanup lock was granted beside another pin")
  public static class Cleanup extends Pinned {
    public Cleanup() {
      super(2);
    }

    @Actor
    public void cleaner(I_Result result) {
      result.r1 = clean();
    }

    @Actor
    public void leaver() {
      buffer.unpin(backend(1));
    }

    @Arbiter
    public void atRest() {
      buffer.checkAtRest();
      checkBackendsAtRest();
    }
  }

  /** {@link TwoLeavers} for two CPUs: one thread drops both pins, and only the last may count. */
  @JCStressTest
  @State
  @Outcome(id = "1", expect = ACCEPTABLE, desc = "The cleaner is the sole pinner")
  @Outcome(expect = FORBIDDEN, desc = "P5: the cleanup lock was granted beside another pin")
  public static class LastLeaver extends Pinned {
    public LastLeaver() {
      super(3);
    }

    @Actor
    public void cleaner(I_Result result) {
      result.r1 = clean();
    }

    @Actor
    public void leavers() {
      buffer.unpin(backend(1));
      buffer.unpin(backend(2));
    }

    @Arbiter
    public void atRest() {
      buffer.checkAtRest();
      checkBackendsAtRest();
    }
  }

  @JCStressTest
  @State
  @Outcome(id = "1", expect = ACCEPTABLE, desc = "The cleaner is the sole pinner")
  @Outcome(expect = FORBIDDEN, desc = "P5: the cleanup lock was granted beside another pin")
  public static class TwoLeavers extends Pinned {
    public TwoLeavers() {
      super(3);
    }

    @Actor
    public void cleaner(I_Result result) {
      result.r1 = clean();
    }

    @Actor
    public void firstLeaver() {
      buffer.unpin(backend(1));
    }

    @Actor
    public void secondLeaver() {
      buffer.unpin(backend(2));
    }

    @Arbiter
    public void atRest() {
      buffer.checkAtRest();
      checkBackendsAtRest();
    }
  }
}
