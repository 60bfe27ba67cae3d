package org.lockbench.hash;

import static org.lockbench.hash.FreelistSubject.FREELIST;
import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.backend.PrivateInts;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Workload;
import org.lockbench.lock.LockManager;
import org.lockbench.workload.internal.Sizing;

/**
 * A query on a table with many children. An operation locks the next relation, and the one that
 * locks the last also releases them all.
 */
final class FreelistWorkload implements Workload {
  private static final int MAX_ELEMENTS = 1 << 22;

  private static final Setting<Integer> RELATIONS =
      Setting.integer("relations", 300, 1, 100_000, "Relations that each transaction locks");
  private static final Setting<Integer> PARTITIONS =
      Setting.powerOfTwo("partitions", 16, 1, 1024, "Lock partitions");
  private static final Setting<Integer> SHARDS =
      Setting.integer("shards", 8, 1, 1024, "PN: the global lists of the sharded variant");
  private static final Setting<Integer> BATCH =
      Setting.integer(
          "batch", 4, 1, 1024, "AN: the elements that the sharded variant moves at a time");
  private static final Setting<Integer> CACHE_SIZE =
      Setting.integer(
          "cacheSize",
          Freelists.Settings.DEFAULT_CACHE_SIZE,
          1,
          MAX_ELEMENTS,
          "The most elements that backend-cache keeps for each backend");

  static final List<Setting<?>> SETTINGS =
      List.of(
          RELATIONS, PARTITIONS, SHARDS, BATCH, CACHE_SIZE, Setting.variantOf(LWLOCK, "atomic"));

  private final Backends backends;
  private final int relations;
  private final LockManager locks;

  /** How far each backend is in its transaction, which may span iterations. */
  private final PrivateInts[] lockedSoFar;

  FreelistWorkload(Setup setup) {
    backends = setup.backends();
    relations = setup.get(RELATIONS);
    lockedSoFar = new PrivateInts[setup.threads()];
    Arrays.setAll(lockedSoFar, slot -> new PrivateInts(1));
    Freelists.Settings settings =
        new Freelists.Settings(
            setup.threads(),
            setup.get(PARTITIONS),
            setup.variant(LWLOCK),
            setup.get(SHARDS),
            setup.get(BATCH),
            setup.get(CACHE_SIZE));
    long maxProclocks = capacity(settings, setup.threads());
    if (maxProclocks > MAX_ELEMENTS) {
      throw setup.rejected(
          RELATIONS, "smaller for " + setup.threads() + " threads, or the lock table is too big");
    }
    // The PROCLOCKs, and the LOCKs both as stored and as recounted.
    Sizing.of(setup).expectTableEntries((long) relations * (setup.threads() + 2));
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
