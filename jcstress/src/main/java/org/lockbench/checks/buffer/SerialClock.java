package org.lockbench.checks.buffer;

import static org.lockbench.buffer.Sweep.NONE;

import org.jetbrains.lincheck.datastructures.Operation;
import org.jetbrains.lincheck.datastructures.Param;
import org.jetbrains.lincheck.datastructures.ThreadIdGen;
import org.jetbrains.lincheck.datastructures.Validate;
import org.lockbench.checks.Fixture;

/**
 * Where one lock covers the whole search, concurrent searches must behave as a sequential clock.
 */
public final class SerialClock extends Fixture {
  private static final int SLOTS = 5;
  private static final int[] USAGE = {1, 0, 2, 1};

  private final TinyClock clock = new TinyClock(memory, backends, USAGE.length, /* hand= */ 0);

  public SerialClock() {
    super(SLOTS);
    for (int buffer = 0; buffer < USAGE.length; buffer++) {
      for (int use = 0; use < USAGE[buffer]; use++) {
        clock.use(backend(0), buffer);
      }
    }
  }

  @Operation
  public int pinVictim(@Param(gen = ThreadIdGen.class) int slot) {
    return clock.sweep.pinVictim(backend(slot));
  }

  @Operation
  public int steps(@Param(gen = ThreadIdGen.class) int slot) {
    return clock.steps(clock.sweep.syncStart(backend(slot)));
  }

  @Validate
  public void atRest() {
    clock.checkAtRest();
    checkBackendsAtRest();
  }

  /** The specification. */
  public static final class Sequential {
    private static final int PINNED = -1;

    private final int[] usage = USAGE.clone();
    private int steps;

    public int pinVictim(int slot) {
      int pinnedInARow = 0;
      while (pinnedInARow < usage.length) {
        int buffer = steps++ % usage.length;
        if (usage[buffer] == PINNED) {
          pinnedInARow++;
        } else if (usage[buffer] > 0) {
          usage[buffer]--;
          pinnedInARow = 0;
        } else {
          usage[buffer] = PINNED;
          return buffer;
        }
      }
      return NONE;
    }

    public int steps(int slot) {
      return steps;
    }
  }
}
