package org.lockbench.checks.freelist;

import static org.lockbench.hash.FreelistSubject.FREELIST;
import static org.lockbench.hash.SpinlockArrayFreelists.NUM_FREELISTS;

import java.util.List;
import java.util.Map;
import org.lockbench.checks.Check;
import org.lockbench.checks.SeededBug;
import org.lockbench.checks.Suite;
import org.lockbench.checks.SuiteDefinition;

/** The suite of the {@code freelist} subject. */
public final class FreelistChecks implements SuiteDefinition {
  private static final String ALL = "H1, H2, H3, H4";
  private static final String ARRAY = "hash/SpinlockArrayFreelists.java";
  private static final String CACHE = "hash/BackendCacheFreelists.java";

  @Override
  public Suite suite() {
    return new Suite(
        FREELIST,
        List.of(
            Check.stress("two-borrowers", ALL, FreelistStress.TwoBorrowers.class),
            Check.stress("three-borrowers", ALL, FreelistStress.ThreeBorrowers.class),
            Check.model("churn", ALL, () -> new FreelistModels.Churn(1)).schedules(250),
            Check.model("one-home", ALL, () -> new FreelistModels.Churn(NUM_FREELISTS))
                .only("partitioned-32")
                .schedules(100),
            Check.model("last-elements", ALL, FreelistModels.LastElements::new).schedules(60),
            Check.model("transactions", "K1, K2", FreelistModels.Transactions::new).schedules(30),
            Check.linearizable("set", ALL, LockedSet.class, LockedSet.Sequential.class)
                .schedules(80),
            Check.soak("small-caches", 4, Map.of("cacheSize", "4", "relations", "20"))
                .only("backend-cache")),
        List.of(
            new SeededBug("home-locked-while-borrowing", "spinlock-array", "churn")
                .edit(
                    ARRAY,
                    "donor.acquire(backend); int element = donor.pop(); donor.release();",
                    """
                      home.acquire(backend);
                      donor.acquire(backend); int element = donor.pop(); donor.release();
                      home.release();
                      """),
            new SeededBug("no-borrowing", "partitioned-32", "last-elements")
                .edit(ARRAY, "element != NONE ? element : borrow(backend, hash)", "element"),
            new SeededBug("donor-counts-entry", "partitioned-32", "churn")
                .edit(
                    ARRAY,
                    "home.acquire(backend); home.addEntries(1); home.release();",
                    "donor.acquire(backend); donor.addEntries(1); donor.release();"),
            new SeededBug("push-after-unlock", "single-spinlock", "churn")
                .edit(
                    "hash/SingleSpinlockFreelist.java",
                    "list.give(element); list.release();",
                    "list.release(); list.give(element);"),
            new SeededBug("borrow-in-shared-mode", "lwlock", "churn")
                .edit(
                    "hash/LWLockFreelists.java",
                    "acquire(backend, EXCLUSIVE)",
                    "acquire(backend, SHARED)")
                .edit(
                    "hash/LWLockFreelists.java",
                    "release(backend, EXCLUSIVE)",
                    "release(backend, SHARED)"),
            new SeededBug("shard-not-locked", "sharded", "churn")
                .edit("hash/ShardedFreelists.java", "shard.acquire(backend);", ""),
            new SeededBug("owner-skips-its-lock", "backend-cache", "churn")
                .edit(
                    CACHE,
                    "cache.acquire(backend); int element = takeFrom(cache); cache.release();",
                    "int element = takeFrom(cache);"),
            new SeededBug("caches-never-drained", "backend-cache", "last-elements")
                .edit(CACHE, "element == NONE && step < shared", "step < 1"),
            new SeededBug("stale-look-is-final", "backend-cache", "last-elements")
                .edit(CACHE, "/* trustLooks= */ false", "true"),
            new SeededBug("donor-not-locked", "spinlock-array", "two-borrowers")
                .edit(
                    ARRAY,
                    "donor.acquire(backend); int element = donor.pop(); donor.release();",
                    "int element = donor.pop();")));
  }
}
