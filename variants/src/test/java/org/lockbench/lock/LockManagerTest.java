package org.lockbench.lock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lockbench.hash.FreelistSubject.FREELIST;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.lockbench.backend.Backends;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Variant;
import org.lockbench.hash.Freelists;
import org.lockbench.hash.SingleSpinlockFreelist;
import org.lockbench.lwlock.AtomicLWLock;
import org.lockbench.shmem.SharedMemory;

class LockManagerTest {
  private final Catalog catalog = Catalog.load();
  private final Backends backends = new Backends(SharedMemory.compact(), 3, 0);

  private static LockManager manager(Freelists.Factory variant, int locks, int proclocks) {
    Freelists.Settings settings = new Freelists.Settings(3, 4, AtomicLWLock::new);
    return new LockManager(SharedMemory.compact(), locks, proclocks, variant, settings);
  }

  /** A step names a backend and a key, and key 0 releases everything. */
  @Property(tries = 40, seed = "2")
  void countsTheHoldersOfEachKey(
      @ForAll @Size(min = 20, max = 100) List<@IntRange(max = 35) Integer> steps) {
    for (Variant<Freelists.Factory> variant : catalog.variants(FREELIST)) {
      LockManager manager = manager(variant.factory(), 64, 192);
      List<Set<Long>> held = List.of(new HashSet<>(), new HashSet<>(), new HashSet<>());
      for (int step : steps) {
        long key = step / 3;
        if (key == 0) {
          manager.releaseAll(backends.get(step % 3));
          held.get(step % 3).clear();
        } else {
          manager.acquire(backends.get(step % 3), key);
          held.get(step % 3).add(key);
        }
      }
      Map<Long, Integer> holders = new HashMap<>();
      held.forEach(keys -> keys.forEach(key -> holders.merge(key, 1, Integer::sum)));
      assertThat(manager.checkAtRest()).as("%s", variant).isEqualTo(holders);
    }
  }

  @Test
  void eitherTableFillingUpLeaksNothing() {
    for (LockManager manager :
        List.of(
            manager(SingleSpinlockFreelist::new, 1, 2),
            manager(SingleSpinlockFreelist::new, 2, 1))) {
      manager.acquire(backends.get(0), 7);
      assertThatThrownBy(() -> manager.acquire(backends.get(0), 8))
          .hasMessageContaining("out of shared memory");
      assertThat(manager.checkAtRest()).isEqualTo(Map.of(7L, 1));
      backends.checkAtRest();
      manager.releaseAll(backends.get(0));
      manager.acquire(backends.get(1), 8);
      assertThat(manager.checkAtRest()).isEqualTo(Map.of(8L, 1));
    }
  }
}
