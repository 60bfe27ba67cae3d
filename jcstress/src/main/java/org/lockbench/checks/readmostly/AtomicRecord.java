package org.lockbench.checks.readmostly;

import org.jetbrains.lincheck.datastructures.Operation;
import org.jetbrains.lincheck.datastructures.Param;
import org.jetbrains.lincheck.datastructures.ThreadIdGen;
import org.lockbench.checks.Fixture;
import org.lockbench.readmostly.ReadMostly;

/** A record of many words must behave as one atomic word. */
public final class AtomicRecord extends Fixture {
  private final ReadMostly record = TinyRecord.create(memory, backends);

  public AtomicRecord() {
    super(5);
  }

  @Operation
  public int read(@Param(gen = ThreadIdGen.class) int slot) {
    return record.read(backend(slot));
  }

  @Operation
  public int write(@Param(gen = ThreadIdGen.class) int slot) {
    return record.write(backend(slot));
  }

  /** The specification. */
  public static final class Sequential {
    private int version;

    public int read(int slot) {
      return version;
    }

    public int write(int slot) {
      return ++version;
    }
  }
}
