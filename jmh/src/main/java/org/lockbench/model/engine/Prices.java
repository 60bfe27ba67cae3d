package org.lockbench.model.engine;

import org.lockbench.model.Machine;

/** A machine's costs in picoseconds. */
record Prices(
    long workUnit,
    long access,
    long atomic,
    long pause,
    long transfer,
    long remoteTransfer,
    long copy,
    long keep,
    long post,
    long wake,
    long contextSwitch,
    long timeSlice,
    long reload,
    long atomicRun) {
  static final long NANO = 1000;
  static final long MICRO = 1000 * NANO;

  static Prices of(Machine.Costs nanos) {
    return new Prices(
        picos(nanos.workUnit()),
        picos(nanos.access()),
        picos(nanos.atomic()),
        picos(nanos.pause()),
        picos(nanos.transfer()),
        picos(nanos.remoteTransfer()),
        picos(nanos.copy()),
        picos(nanos.keep()),
        picos(nanos.post()),
        picos(nanos.wake()),
        picos(nanos.contextSwitch()),
        picos(nanos.timeSlice()),
        picos(nanos.reload()),
        picos(nanos.atomicRun()));
  }

  private static long picos(double nanos) {
    return Math.round(nanos * NANO);
  }
}
