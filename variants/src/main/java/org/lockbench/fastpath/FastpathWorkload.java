package org.lockbench.fastpath;

import static org.lockbench.fastpath.FastpathSubject.FASTPATH;
import static org.lockbench.fastpath.RelationMode.ACCESS_EXCLUSIVE;
import static org.lockbench.fastpath.RelationMode.ACCESS_SHARE;
import static org.lockbench.hash.FreelistSubject.FREELIST;
import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.List;
import org.lockbench.backend.Backend;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Trait;
import org.lockbench.catalog.Variant;
import org.lockbench.catalog.Workload;
import org.lockbench.hash.Freelists;
import org.lockbench.workload.internal.GuardedData;

/**
 * A transaction that locks every relation, reads one of them and releases them all. A few lock that
 * one strongly and change it. Locking in ascending order rules out deadlock.
 */
final class FastpathWorkload implements Workload {
  /** {@code FirstNormalObjectId}. */
  private static final int FIRST_RELATION = 16_384;

  private static final int MILLION = 1_000_000;
  private static final int MAX_TABLE_SIZE = 1 << 20;

  private static final Setting<Integer> RELATIONS =
      Setting.integer("relations", 2, 1, 10_000, "Relations that each transaction locks");
  private static final Setting<Integer> STRONG =
      Setting.integer(
          "strongPerMillion",
          100,
          0,
          MILLION,
          "Transactions in a million that lock one of the relations exclusively");
  private static final Setting<Integer> MAX_LOCKS =
      Setting.integer(
          "maxLocks", 64, 10, 16_384, "max_locks_per_transaction, which sizes the slot groups");
  private static final Setting<Integer> LOCK_STRIDE =
      Setting.powerOfTwo(
          "lockStride", 32, 32, 128, "Bytes between partition locks: 32 up to 9.5, then 128");
  private static final Setting<String> TABLE_FREELIST =
      Setting.variantOf(FREELIST, "single-spinlock");

  static final List<Setting<?>> SETTINGS =
      List.of(
          Setting.HOLD_TIME,
          RELATIONS,
          STRONG,
          MAX_LOCKS,
          LOCK_STRIDE,
          Setting.variantOf(LWLOCK, "spinlock"),
          TABLE_FREELIST);

  private final Backend firstBackend;
  private final int relations;
  private final int strongPerMillion;
  private final RelationLocks locks;
  private final GuardedData tables;

  FastpathWorkload(Setup setup) {
    firstBackend = setup.backends().get(0);
    relations = setup.get(RELATIONS);
    strongPerMillion = setup.get(STRONG);
    int mostEach = MAX_TABLE_SIZE / setup.threads();
    for (Setting<Integer> size : List.of(RELATIONS, MAX_LOCKS)) {
      if (setup.get(size) > mostEach) {
        throw setup.rejected(size, "at most " + mostEach + " for " + setup.threads() + " threads");
      }
    }
    Variant<Freelists.Factory> freelist = setup.variant(FREELIST, setup.variantName(FREELIST));
    if (freelist.traits().contains(Trait.STRANDS_MEMORY)) {
      throw setup.rejected(TABLE_FREELIST, "one that can use all memory, as the lock table does");
    }
    RelationLocks.Settings settings =
        new RelationLocks.Settings(
            setup.threads(),
            relations,
            setup.get(MAX_LOCKS),
            setup.variant(LWLOCK),
            freelist.factory(),
            setup.get(LOCK_STRIDE));
    locks = setup.variant(FASTPATH).create(setup.memory(), settings);
    tables = new GuardedData(setup, relations);
  }

  @Override
  public int operate(Backend backend) {
    int visited = backend.nextInt(relations);
    boolean strong = backend.nextInt(MILLION) < strongPerMillion;
    lockAll(backend, visited, strong ? ACCESS_EXCLUSIVE : ACCESS_SHARE);
    int value = strong ? tables.write(backend, visited) : tables.read(backend, visited);
    locks.releaseAll(backend);
    return value;
  }

  private void lockAll(Backend backend, int visited, RelationMode visit) {
    for (int index = 0; index < relations; index++) {
      locks.acquire(backend, FIRST_RELATION + index, index == visited ? visit : ACCESS_SHARE);
    }
  }

  @Override
  public void check(long operations) {
    requireEqual("R2", "the number of locks left between transactions", locks.checkAtRest(), 0);
    tables.check("R1", operations);
    // Locking and releasing cancel out, so a variant that skipped both would leave no trace.
    lockAll(firstBackend, 0, ACCESS_SHARE);
    int held = locks.checkAtRest();
    locks.releaseAll(firstBackend);
    requireEqual("O1", "the number of locks that one transaction holds", held, relations);
  }
}
