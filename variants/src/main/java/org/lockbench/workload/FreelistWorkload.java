package org.lockbench.workload;

import static org.lockbench.catalog.BufferSubjects.FREELIST;
import static org.lockbench.catalog.LockSubjects.LWLOCK;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.List;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Event;
import org.lockbench.hash.Freelists;
import org.lockbench.hash.HashTable;
import org.lockbench.hash.ShardedFreelists;
import org.lockbench.hash.SpinlockArrayFreelists;
import org.lockbench.lock.LockManager;

/** A query on a table with many children: every backend locks them all, then releases them all. */
final class FreelistWorkload implements Workload {
  private static final int MAX_ELEMENTS = 1 << 22;

  private static final Parameter RELATIONS =
      new Parameter("relations", "300", "Relations that each transaction locks");
  private static final Parameter RELATION_TIME =
      new Parameter("relationTime", "50", "Work units spent on each relation after locking it");
  private static final Parameter PARTITIONS =
      new Parameter("partitions", "16", "Lock partitions, a power of two");
  private static final Parameter SHARDS =
      new Parameter("shards", "8", "PN: the global lists of the sharded variant");
  private static final Parameter BATCH =
      new Parameter("batch", "4", "AN: the elements that the sharded variant moves at a time");

  static final WorkloadType TYPE =
      new WorkloadType(
          FREELIST,
          List.of(
              RELATIONS,
              RELATION_TIME,
              PARTITIONS,
              SHARDS,
              BATCH,
              Parameter.variantOf(LWLOCK, "atomic")),
          List.of(Event.BORROWS),
          FreelistWorkload::new);

  private final int relations;
  private final int relationTime;
  private final LockManager locks;

  private FreelistWorkload(Setup setup) {
    relations = setup.integer(RELATIONS, 1, 100_000);
    relationTime = setup.workUnits(RELATION_TIME);
    Freelists.Settings settings =
        new Freelists.Settings(
            setup.powerOfTwo(PARTITIONS, 1, 1024),
            setup.variant(LWLOCK),
            setup.integer(SHARDS, 1, 1024),
            setup.integer(BATCH, 1, 1024));
    long maxProclocks = capacity(settings, setup.threads());
    if (maxProclocks > MAX_ELEMENTS) {
      throw setup.rejected(
          RELATIONS, "smaller for " + setup.threads() + " threads, or the lock table is too big");
    }
    locks =
        new LockManager(
            setup.memory(),
            setup.threads(),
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
    for (int relation = 0; relation < relations; relation++) {
      locks.acquire(backend, relation);
      backend.work(relationTime);
    }
    locks.releaseAll(backend);
    return relations;
  }

  @Override
  public void check() {
    requireEqual("K2", "the number of relations still locked", locks.checkAtRest().size(), 0);
  }
}
