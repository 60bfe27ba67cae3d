package org.lockbench.checks.freelist;

import static org.lockbench.hash.Elements.NONE;
import static org.lockbench.hash.FreelistSubject.FREELIST;
import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.shmem.InvariantViolation.require;

import org.jetbrains.lincheck.datastructures.IntGen;
import org.jetbrains.lincheck.datastructures.Operation;
import org.jetbrains.lincheck.datastructures.Param;
import org.jetbrains.lincheck.datastructures.ThreadIdGen;
import org.jetbrains.lincheck.datastructures.Validate;
import org.lockbench.backend.Backend;
import org.lockbench.checks.Fixture;
import org.lockbench.checks.UnderTest;
import org.lockbench.hash.Freelists;
import org.lockbench.hash.HashTable;
import org.lockbench.lwlock.LWLock;

/** Under its partition locks, a table with just enough elements must behave as a set. */
public final class LockedSet extends Fixture {
  private static final int SLOTS = 5;

  /** By key. Three share a partition, which is more than its share of the elements. */
  private static final int[] HASHES = {0, -1, -2, -4};

  private final Freelists.Settings settings =
      TinyTable.settings(backends, /* partitions= */ 2, /* cacheSize= */ 1);
  private final LWLock[] partitionLocks =
      settings.lwlocks().allocate(memory, "partition", settings.partitions(), LWLock.STRUCT.size());
  private final HashTable table =
      new HashTable(
          memory,
          "set",
          TinyTable.variantStrands() ? 4 * HASHES.length : HASHES.length,
          TinyTable.ELEMENT_BYTES,
          UnderTest.factory(FREELIST),
          settings);

  public LockedSet() {
    super(SLOTS);
  }

  /** Removes the key if it is there and enters it if not, and tells whether it was there. */
  @Operation
  public boolean toggle(
      @Param(gen = ThreadIdGen.class) int slot, @Param(gen = IntGen.class, conf = "0:3") int key) {
    Backend backend = backend(slot);
    LWLock partitionLock = partitionLocks[table.partition(HASHES[key])];
    partitionLock.acquire(backend, EXCLUSIVE);
    boolean present = table.remove(backend, HASHES[key], key);
    boolean done = present || table.enterReserved(backend, HASHES[key], key) != NONE;
    partitionLock.release(backend, EXCLUSIVE);
    require("H4", done, "a table with room for every key had no element");
    return present;
  }

  @Validate
  public void atRest() {
    table.checkAtRest();
    checkBackendsAtRest();
  }

  /** The specification. */
  public static final class Sequential {
    private final boolean[] present = new boolean[HASHES.length];

    public boolean toggle(int slot, int key) {
      present[key] = !present[key];
      return !present[key];
    }
  }
}
