package org.lockbench.checks.buffer;

import static org.lockbench.buffer.SweepSubject.SWEEP;

import java.util.List;
import org.lockbench.checks.Check;
import org.lockbench.checks.SeededBug;
import org.lockbench.checks.Suite;
import org.lockbench.checks.SuiteDefinition;

/** The suite of the {@code sweep} subject. */
public final class SweepChecks implements SuiteDefinition {
  private static final String CLOCK = "buffer/ClockSweep.java";
  private static final String LOCKLESS = "buffer/LocklessSweep.java";

  @Override
  public Suite suite() {
    return new Suite(
        SWEEP,
        List.of(
            Check.stress("two-sweepers", "W1, W2", SweepStress.Wrap.class),
            Check.stress("pops", "W1, W4", SweepStress.Pops.class),
            Check.stress("three-sweepers", "W1, W2", SweepStress.ThreeSweepers.class),
            MappingChecks.BUSY_POOL,
            Check.script("victim", "W1, W2", () -> new LoneBackend().checkVictim()),
            Check.model("wrap", "W1, W2, W3", SweepModels.Wrap::new).schedules(400),
            Check.model("shortage", "W1, W2, W3", SweepModels.Shortage::new).schedules(400),
            Check.model("pinners", "W1, W3, W4", SweepModels.Pinners::new).schedules(200),
            Check.model("freelist", "W1, W4", SweepModels.Freelist::new).schedules(300),
            Check.model("crossing", "M1, M2, M3, W3", PoolModels.Crossing::new).schedules(50),
            Check.linearizable(
                    "serial", "W1, W2, W3", SerialClock.class, SerialClock.Sequential.class)
                .schedules(400)
                .only("lwlock")),
        List.of(
            new SeededBug("wrap-stores-the-hand", "lockless", "wrap")
                .edit(
                    LOCKLESS,
                    "control.casHand(expected, Integer.remainderUnsigned(expected, buffers));",
                    "expected; control.setHand(expected % buffers);"),
            new SeededBug("pass-counted-after-unlock", "lockless", "wrap")
                .edit(
                    LOCKLESS,
                    "control.countPass(); unlock(backend);",
                    "unlock(backend); control.countPass();"),
            new SeededBug("pop-without-lock", "lockless", "freelist")
                .edit(
                    LOCKLESS,
                    "lock(backend); int buffer = popFree(); unlock(backend);",
                    "int buffer = popFree();"),
            new SeededBug("step-without-lock", "spinlock", "wrap")
                .edit(
                    "buffer/SpinlockSweep.java",
                    "int buffer = advanceHand(); unlock(backend);",
                    "unlock(backend); int buffer = advanceHand();"),
            new SeededBug("header-unlocked-before-pin", "spinlock", "shortage")
                .edit(
                    CLOCK,
                    "} else { headers.pinLocked(backend, buffer, state);",
                    """
                      } else {
                      headers.unlockHeader(backend, buffer, state, state);
                      headers.pinLocked(backend, buffer, headers.lockHeader(backend, buffer));
                      """),
            new SeededBug("budget-not-refilled", "lwlock", "pinners")
                .edit(CLOCK, "state - ONE_USAGE); budget = buffers;", "state - ONE_USAGE);"),
            new SeededBug("listed-buffer-trusted", "lwlock", "pinners")
                .edit(CLOCK, "refcount(state) == 0 && usage(state) == 0", "buffer >= 0")));
  }
}
