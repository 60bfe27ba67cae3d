package org.lockbench.checks.buffer;

import static org.lockbench.buffer.MappingSubject.MAPPING;
import static org.lockbench.pin.PinSubject.PIN;

import java.util.List;
import java.util.Map;
import org.lockbench.checks.Check;
import org.lockbench.checks.SeededBug;
import org.lockbench.checks.Suite;
import org.lockbench.checks.SuiteDefinition;

/** The suite of the {@code mapping} subject. */
public final class MappingChecks implements SuiteDefinition {
  private static final String ALL = "M1, M2, M3, W3";
  private static final String RULES = "buffer/HeaderRules.java";
  private static final String ONE_PARTITION = "buffer/OnePartitionMapping.java";
  private static final String PARTITIONED = "buffer/PartitionedMapping.java";

  static final Check BUSY_POOL =
      Check.soak(
          "busy-pool",
          4,
          Map.of("buffers", "64", "missCost", "0", "thinkTime", "0", "writePercent", "50"));

  @Override
  public Suite suite() {
    return new Suite(
        MAPPING,
        List.of(
            Check.stress("hit-against-eviction", ALL, MappingStress.HitAgainstEviction.class),
            Check.stress("two-misses", ALL, MappingStress.SameMiss.class),
            Check.stress("two-evictors", ALL, MappingStress.TwoEvictors.class),
            Check.stress("three-visitors", ALL, MappingStress.CrossingEvictions.class),
            BUSY_POOL,
            Check.model("eviction", ALL, PoolModels.Eviction::new).schedules(250),
            Check.model("crossing", ALL, PoolModels.Crossing::new).schedules(200),
            Check.model("same-miss", ALL, PoolModels.SameMiss::new).schedules(60),
            Check.model("overtaken", ALL, Overtaken::new).schedules(30),
            Check.model("pruning", "P5, " + ALL, PoolModels.Pruning::new)
                .schedules(30)
                .only("one-partition"),
            Check.script("unlocked-hit", "M6", () -> new LoneBackend().checkUnlockedHit())
                .only("optimistic"),
            Check.model("split", ALL, Split::new).schedules(30),
            Check.model("lost-race", ALL, PoolModels.LostRace::new)
                .schedules(60)
                .only("one-partition"),
            // These were the mappings of the releases that have the condition variable.
            Check.model("awaited-read", "M4, B2, " + ALL, PoolModels.AwaitedRead::new)
                .schedules(60)
                .only("partitions-128", "one-partition"),
            Check.stress("hot-page", "M7", MappingStress.HotPage.class).only("versioned"),
            Check.model("hot-changed", "M7", HotPageModels.Changed::new).schedules(60),
            Check.model("hot-replaced", "M1, M7", HotPageModels.Replaced::new)
                .schedules(60)
                .only("versioned"),
            Check.model("hot-rewritten", "M3, M6", HotPageModels.Rewritten::new)
                .schedules(30)
                .only("versioned"),
            Check.model("hot-moved", "M3, M7", HotPageModels.Moved::new)
                .schedules(60)
                .only("versioned"),
            Check.linearizable("counters", ALL, PageCounters.class, PageCounters.Sequential.class)
                .schedules(80),
            // Its validation leans on what the pin reports.
            Check.model("eviction-by-pin", ALL, PoolModels.Eviction::new)
                .schedules(30)
                .only("optimistic")
                .across(PIN)),
        List.of(
            new SeededBug("write-back-waits-for-lock", "partitions-16", "split")
                .real("deadlocked B-tree splits, as a comment in bufmgr.c records")
                .edit(
                    "buffer/BufferAlloc.java",
                    "if (!headers.tryLockToWriteOut(backend, victim)) { return false; }",
                    "headers.lockToWriteOut(backend, victim);"),
            new SeededBug("pinned-victim-retagged", "partitions-16", "eviction")
                .edit(RULES, "refcount(locked) == 1 &&", ""),
            new SeededBug("dirtied-victim-retagged", "partitions-16", "eviction")
                .edit(RULES, "&& !has(locked, DIRTY)", ""),
            new SeededBug("old-partition-first", "partitions-128", "crossing")
                .edit(
                    "buffer/BufferTable.java",
                    "Math.min(table.partition(oldHash), table.partition(newHash))",
                    "table.partition(oldHash)")
                .edit(
                    "buffer/BufferTable.java",
                    "Math.max(table.partition(oldHash), table.partition(newHash))",
                    "table.partition(newHash)"),
            new SeededBug("unlock-before-pin", "partitions-16", "eviction")
                .edit(
                    PARTITIONED,
                    """
                      boolean valid = headers.pin(backend, buffer, UsageRule.NORMAL);
                      partition.release(backend, SHARED);
                      """,
                    """
                      partition.release(backend, SHARED);
                      boolean valid = headers.pin(backend, buffer, UsageRule.NORMAL);
                      """),
            new SeededBug("mapped-buffer-pinned-late", "partitions-16", "overtaken")
                .edit(
                    PARTITIONED,
                    """
                      boolean valid = headers.pin(backend, existing, UsageRule.NORMAL);
                      table.partitionLock(hash).release(backend, EXCLUSIVE);
                      """,
                    """
                      table.partitionLock(hash).release(backend, EXCLUSIVE);
                      boolean valid = headers.pin(backend, existing, UsageRule.NORMAL);
                      """),
            new SeededBug("page-mapped-twice", "partitions-128", "two-misses")
                .edit(PARTITIONED, "if (existing != NONE)", "if (existing == victim)"),
            new SeededBug("victim-unmapped-unchecked", "one-partition", "eviction")
                .edit(ONE_PARTITION, "HeaderRules.isStillEvictable(state)", "true"),
            new SeededBug("winner-pinned-after-unlock", "one-partition", "lost-race")
                .edit(
                    ONE_PARTITION,
                    """
                      boolean valid = headers.pin(backend, existing, UsageRule.NORMAL);
                      partition.release(backend, EXCLUSIVE);
                      """,
                    """
                      partition.release(backend, EXCLUSIVE);
                      boolean valid = headers.pin(backend, existing, UsageRule.NORMAL);
                      """),
            new SeededBug("io-awaited-without-second-look", "partitions-128", "awaited-read")
                .edit("buffer/IoTurns.java", "if (has(state, IO_IN_PROGRESS)) {", "if (true) {"),
            new SeededBug("tag-checked-before-pin", "optimistic", "eviction")
                .edit(
                    RULES,
                    "boolean valid = headers.pin(",
                    "long early = headers.descriptor(buffer).tag(); boolean valid = headers.pin(")
                .edit(RULES, "headers.descriptor(buffer).tag() == tag", "early == tag"),
            new SeededBug("unread-page-accepted", "optimistic", "same-miss")
                .edit(RULES, "if (valid &&", "if ("),
            new SeededBug("guess-reads-plainly", "optimistic", "eviction")
                .edit("hash/HashTable.java", "buckets.peekHead(", "buckets.head("),
            new SeededBug("wrong-guess-stays-pinned", "optimistic", "same-miss")
                .edit(RULES, "headers.unpin(backend, buffer);", ""),
            new SeededBug("version-read-too-early", "versioned", "hot-changed")
                .edit("buffer/PageVersions.java", "VarHandle.acquireFence();", ""),
            new SeededBug("read-in-keeps-the-version", "versioned", "hot-replaced")
                .edit(
                    "buffer/BufferPool.java",
                    "beginChange(buffer, LockMode.EXCLUSIVE); disk.read(",
                    "disk.read(")
                .edit("buffer/BufferPool.java", "endChange(buffer, LockMode.EXCLUSIVE);", ""),
            new SeededBug("guessed-page-trusted", "versioned", "hot-replaced")
                .edit("buffer/VersionedMapping.java", "&& found == tag", ""),
            new SeededBug("get-trusted", "jdk-chm", "eviction")
                .edit(RULES, "valid && headers.descriptor(buffer).tag() == tag", "valid")));
  }
}
