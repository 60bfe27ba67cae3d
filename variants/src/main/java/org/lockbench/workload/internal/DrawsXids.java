package org.lockbench.workload.internal;

import java.util.OptionalLong;

/** A workload whose iterations cannot last for ever. */
public interface DrawsXids {
  /** The xids that this iteration can still draw, if operations draw any. Call at rest. */
  OptionalLong xidsLeft();
}
