package org.lockbench.benchmarks.internal;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/**
 * One stretch in which a fork has the machine to itself.
 *
 * @param leadNanos how long the threads work before counting starts, to fill the caches and queues
 * @param windowNanos how long their operations are counted
 * @param timed whether to sample the latency of single operations
 */
public record Turn(long leadNanos, long windowNanos, boolean timed) {
  public void write(DataOutput out) throws IOException {
    out.writeLong(leadNanos);
    out.writeLong(windowNanos);
    out.writeBoolean(timed);
  }

  static Turn read(DataInput in) throws IOException {
    return new Turn(in.readLong(), in.readLong(), in.readBoolean());
  }
}
