package org.lockbench.checks.pin;

import static org.lockbench.descriptor.BufferState.DIRTY;
import static org.lockbench.descriptor.BufferState.JUST_DIRTIED;
import static org.lockbench.descriptor.BufferState.LOCKED;
import static org.lockbench.descriptor.BufferState.MAX_USAGE;
import static org.lockbench.descriptor.BufferState.ONE_USAGE;
import static org.lockbench.descriptor.BufferState.VALID;

import java.util.Arrays;
import org.jetbrains.lincheck.datastructures.Operation;
import org.jetbrains.lincheck.datastructures.Param;
import org.jetbrains.lincheck.datastructures.ThreadIdGen;
import org.jetbrains.lincheck.datastructures.Validate;
import org.lockbench.checks.Fixture;
import org.lockbench.pin.UsageRule;

/** Pins, unpins and flags must behave as atomic edits of one word. */
public final class HeaderState extends Fixture {
  private static final int SLOTS = 5;

  private final OneBuffer buffer = new OneBuffer(memory, backends);
  private final boolean[] pinned = new boolean[SLOTS];

  public HeaderState() {
    super(SLOTS);
  }

  /** Unpins if this backend has a pin. Otherwise pins, and tells whether the page is valid. */
  @Operation
  public boolean pinOrUnpin(@Param(gen = ThreadIdGen.class) int slot, boolean ring) {
    pinned[slot] = !pinned[slot];
    if (pinned[slot]) {
      return buffer.pin(backend(slot), ring ? UsageRule.RING : UsageRule.NORMAL);
    }
    buffer.unpin(backend(slot));
    return false;
  }

  @Operation
  public void dirtyIfPinned(@Param(gen = ThreadIdGen.class) int slot) {
    if (pinned[slot]) {
      buffer.dirty(backend(slot));
    }
  }

  /** Returns the state that the header lock found. */
  @Operation
  public int validate(@Param(gen = ThreadIdGen.class) int slot) {
    return buffer.setFlags(backend(slot), VALID) & ~LOCKED;
  }

  @Validate
  public void atRest() {
    buffer.checkAtRest();
    checkBackendsAtRest();
  }

  /** The specification. */
  public static final class Sequential {
    private final int[] pins = new int[SLOTS];
    private int usage;
    private int flags;

    public boolean pinOrUnpin(int slot, boolean ring) {
      pins[slot] = 1 - pins[slot];
      if (pins[slot] == 0) {
        return false;
      }
      usage = ring ? Math.max(usage, 1) : Math.min(usage + 1, MAX_USAGE);
      return (flags & VALID) != 0;
    }

    public void dirtyIfPinned(int slot) {
      flags |= pins[slot] == 0 ? 0 : DIRTY | JUST_DIRTIED;
    }

    public int validate(int slot) {
      int state = flags + usage * ONE_USAGE + Arrays.stream(pins).sum();
      flags |= VALID;
      return state;
    }
  }
}
