package org.lockbench.checks.buffer;

import static org.lockbench.buffer.Sweep.NONE;
import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import org.lockbench.backend.Backend;
import org.lockbench.buffer.Sweep;
import org.lockbench.checks.Model;
import org.lockbench.pin.UsageRule;

/** Model checks of the sweep alone. Each allows an anomaly only where its cause is present. */
final class SweepModels {
  private SweepModels() {}

  private abstract static class Sweepers extends Model {
    final TinyClock clock;
    final int[] victims = {NONE, NONE, NONE};

    Sweepers(int buffers, int hand) {
      clock = new TinyClock(memory, backends, buffers, hand);
    }

    /** Tells whether it found a victim, which stays pinned. */
    final boolean sweep(Backend backend) {
      victims[backend.slot()] = clock.sweep.pinVictim(backend);
      return victims[backend.slot()] != NONE;
    }

    final void sweepSuccessfully(Backend backend) {
      require("W3", sweep(backend), "a search failed that had to meet an unpinned buffer");
    }

    @Override
    protected void first(Backend backend) {
      sweepSuccessfully(backend);
    }

    @Override
    protected void second(Backend backend) {
      sweepSuccessfully(backend);
    }

    @Override
    protected void check() {
      clock.checkAtRest(victims);
    }
  }

  /** Three steps cross the end. No wrap can be a revolution late, so every count is exact. */
  static final class Wrap extends Sweepers {
    private static final int START = 3;

    private int requests;

    Wrap() {
      super(START + 1, START);
    }

    @Override
    protected void third(Backend backend) {
      int before = report(backend);
      sweepSuccessfully(backend);
      int after = report(backend);
      require("W2", START <= before && before < after, "the reported hand went backwards");
      require("W2", after <= START + victims.length, "the reported hand ran ahead");
    }

    private int report(Backend backend) {
      Sweep.Progress progress = clock.sweep.syncStart(backend);
      requests += progress.requests();
      return clock.steps(progress);
    }

    @Override
    protected void check() {
      super.check();
      requireEqual("W2", "the number of steps", report(backend(0)), START + victims.length);
      requireEqual("W2", "the number of requests", requests, victims.length);
    }
  }

  /** Three backends want two used buffers. The hand laps them, and one search at least fails. */
  static final class Shortage extends Sweepers {
    Shortage() {
      super(2, /* hand= */ 0);
      clock.use(backend(0), 0);
      clock.use(backend(0), 1);
    }

    @Override
    protected void first(Backend backend) {
      sweep(backend);
    }

    @Override
    protected void second(Backend backend) {
      sweep(backend);
    }

    @Override
    protected void third(Backend backend) {
      sweep(backend);
    }

    @Override
    protected void check() {
      super.check();
      boolean anyFound = victims[0] != NONE || victims[1] != NONE || victims[2] != NONE;
      require("W3", anyFound, "every search failed, although nothing was pinned");
    }
  }

  /** Others pin two buffers of three. A lone sweeper must wear the usage down, and cannot fail. */
  static final class Pinners extends Sweepers {
    Pinners() {
      super(3, /* hand= */ 0);
      clock.headers.pin(backend(1), 0, UsageRule.NORMAL);
      for (int use = 0; use < 2; use++) {
        clock.use(backend(0), 1);
        clock.use(backend(0), 2);
      }
      clock.sweep.free(backend(0), 0);
    }

    @Override
    protected void second(Backend backend) {
      clock.use(backend, 1);
    }

    @Override
    protected void third(Backend backend) {
      clock.use(backend, 1);
      clock.sweep.free(backend, 1);
    }
  }

  /** Two backends pop a list of two, while a third frees a buffer that may still be on it. */
  static final class Freelist extends Sweepers {
    Freelist() {
      super(4, /* hand= */ 0);
      clock.sweep.free(backend(0), 1);
      clock.sweep.free(backend(0), 2);
    }

    @Override
    protected void third(Backend backend) {
      clock.sweep.free(backend, 1);
      clock.sweep.free(backend, 3);
    }
  }
}
