package org.lockbench.checks.internal;

import org.lockbench.backend.Backend;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/**
 * The calls that are known to have returned, as a set of bits. On a weak memory a backend is owed
 * the effects of an earlier call only once it has heard of it, so this news goes through the seam.
 * Each backend has a word of its own, so that telling orders nothing between two callers.
 */
public final class Returned extends SharedRecord {
  private final int backends;

  public Returned(SharedMemory memory, int backends) {
    super(memory.allocate("returned", words(backends)));
    this.backends = backends;
  }

  private static Struct words(int backends) {
    Struct struct = new Struct("Returned");
    struct.field("calls", backends * Integer.BYTES);
    return struct;
  }

  /** Release: pairs with {@link #known}. The opaque load is of the caller's own word. */
  public void add(Backend caller, int calls) {
    setRelease(caller.slot(), getOpaque(caller.slot()) | calls);
  }

  /** Acquire: pairs with {@link #add}. */
  public int known() {
    int calls = 0;
    for (int slot = 0; slot < backends; slot++) {
      calls |= getAcquire(slot);
    }
    return calls;
  }
}
