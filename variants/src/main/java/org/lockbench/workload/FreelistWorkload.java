package org.lockbench.workload;

import static org.lockbench.catalog.BufferSubjects.FREELIST;
import static org.lockbench.catalog.LockSubjects.LWLOCK;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.backend.Event;
import org.lockbench.backend.PrivateInts;
import org.lockbench.hash.Freelists;
import org.lockbench.hash.HashTable;
import org.lockbench.hash.ShardedFreelists;
import org.lockbench.hash.SpinlockArrayFreelists;
import org.lockbench.lock.LockManager;

/**
 * A query on a table with many children. An operation locks the next relation, and the one that
 * locks the last also releases them all.
 */
final class FreelistWorkload implements Workload {
  private static final int MAX_ELEMENTS = 1 << 22;

  private static final Parameter RELATIONS =
      new Parameter("relations", "300", "Relations that each transaction locks");
  private static final Parameter PARTITIONS =
      new Parameter("partitions", "16", "Lock partitions, a power of two");
  private static final Parameter SHARDS =
      new Parameter("shards", "8", "PN: the global lists of the sharded variant");
  private static final Parameter BATCH =
      new Parameter("batch", "4", "AN: the elements that the sharded variant moves at a time");

  private static final Parameter CACHE_SIZE =
      new Parameter(
          "cacheSize",
          String.valueOf(Freelists.Settings.DEFAULT_CACHE_SIZE),
          "The most elements that backend-cache keeps for each backend");

  static final WorkloadType TYPE =
      new WorkloadType(
          FREELIST,
          List.of(
              RELATIONS,
              PARTITIONS,
              SHARDS,
              BATCH,
              CACHE_SIZE,
              Parameter.variantOf(LWLOCK, "atomic")),
          List.of(Event.BORROWS),
          FreelistWorkload::new);

  private final Backends backends;
  private final int relations;
  private final LockManager locks;

  /** How far each backend is in its transaction, which may span iterations. */
  private final PrivateInts[] lockedSoFar;

  private FreelistWorkload(Setup setup) {
    backends = setup.backends();
    relations = setup.integer(RELATIONS, 1, 100_000);
    lockedSoFar = new PrivateInts[setup.threads()];
    Arrays.setAll(lockedSoFar, slot -> new PrivateInts(1));
    Freelists.Settings settings =
        new Freelists.Settings(
            setup.threads(),
            setup.powerOfTwo(PARTITIONS, 1, 1024),
            setup.variant(LWLOCK),
            setup.integer(SHARDS, 1, 1024),
            setup.integer(BATCH, 1, 1024),
            setup.integer(CACHE_SIZE, 1, MAX_ELEMENTS));
    long maxProclocks = capacity(settings, setup.threads());
    if (maxProclocks > MAX_ELEMENTS) {
      throw setup.rejected(
          RELATIONS, "smaller for " + setup.threads() + " threads, or the lock table is too big");
    }
    // The PROCLOCKs, and the LOCKs both as stored and as recounted.
    setup.expectTableEntries((long) relations * (setup.threads() + 2));
    locks =
        new LockManager(
            setup.memory(),
            (int) capacity(settings, 1),
            (int) maxProclocks,
            setup.variant(FREELIST),
            settings);
  }

  /**
   * The same for every variant, and enough for those that strand memory: each list's share covers
   * the busiest list, and the total covers all that {@code sharded} can keep back.
   */
  private long capacity(Freelists.Settings settings, int entriesPerRelation) {
    int lists = Math.max(settings.partitions(), SpinlockArrayFreelists.NUM_FREELISTS);
    int[] homed = new int[lists];
    long busiest = 0;
    for (int relation = 0; relation < relations; relation++) {
      busiest = Math.max(busiest, ++homed[HashTable.hash(relation) & (lists - 1)]);
    }
    long kept = (long) settings.partitions() * ShardedFreelists.mostKept(settings.batch());
    return Math.max(
        busiest * lists * entriesPerRelation, (long) relations * entriesPerRelation + kept);
  }

  @Override
  public int operate(Backend backend) {
    PrivateInts locked = lockedSoFar[backend.slot()];
    int relation = locked.get(0);
    locks.acquire(backend, relation);
    if (locked.add(0, 1) == relations) {
      locks.releaseAll(backend);
      locked.set(0, 0);
    }
    return relation;
  }

  @Override
  public void check(long operations) {
    Map<Long, Integer> holders = locks.checkAtRest();
    for (long relation = 0; relation < relations; relation++) {
      int expected = 0;
      for (PrivateInts locked : lockedSoFar) {
        expected += relation < locked.get(0) ? 1 : 0;
      }
      requireEqual("K1", "a relation's holders", holders.getOrDefault(relation, 0), expected);
    }
    for (int slot = 0; slot < lockedSoFar.length; slot++) {
      long due = backends.get(slot).operations() % relations;
      requireEqual("O1", "the number of locks that a backend holds", lockedSoFar[slot].get(0), due);
    }
  }
}
