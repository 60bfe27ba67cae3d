package org.lockbench.hash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.lockbench.hash.Elements.NONE;
import static org.lockbench.hash.FreelistSubject.FREELIST;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.backend.Event;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Trait;
import org.lockbench.catalog.Variant;
import org.lockbench.lwlock.AtomicLWLock;
import org.lockbench.shmem.SharedMemory;

class HashTableTest {
  private static final int PARTITIONS = 4;
  private static final int BACKENDS = 4;
  private static final List<Variant<Freelists.Factory>> VARIANTS =
      Catalog.load().variants(FREELIST);

  private final Backends backends = new Backends(SharedMemory.compact(), BACKENDS, 0);

  static List<Variant<Freelists.Factory>> variants() {
    return VARIANTS;
  }

  private static HashTable table(Freelists.Factory variant, int capacity) {
    Freelists.Settings settings =
        new Freelists.Settings(BACKENDS, PARTITIONS, AtomicLWLock::new, 3, 2, 6);
    return new HashTable(SharedMemory.compact(), "test", capacity, 40, variant, settings);
  }

  /** A positive step enters that key, and any other removes its opposite. */
  @Property(tries = 60, seed = "1")
  void behavesAsAMapOfFixedCapacity(
      @ForAll @IntRange(min = 1, max = 40) int capacity,
      @ForAll @Size(min = 50, max = 200) List<@IntRange(min = -30, max = 60) Integer> steps) {
    for (Variant<Freelists.Factory> variant : VARIANTS) {
      HashTable table = table(variant.factory(), capacity);
      Map<Long, Integer> model = new HashMap<>();
      for (int turn = 0; turn < steps.size(); turn++) {
        int step = steps.get(turn);
        Backend backend = backends.get(turn % BACKENDS);
        long key = Math.abs(step) * 0x1_8000_0001L;
        // Few hashes, so that keys collide in full.
        int hash = HashTable.hash(Math.abs(step) % 45);
        if (step <= 0) {
          assertThat(table.remove(backend, hash, key)).isEqualTo(model.remove(key) != null);
        } else {
          int element = table.enter(backend, hash, key);
          if (element != NONE) {
            assertThat(table.value(element)).isEqualTo(model.getOrDefault(key, HashTable.UNSET));
            table.setValue(element, model.size());
            model.put(key, model.size());
          } else if (!variant.traits().contains(Trait.STRANDS_MEMORY)) {
            assertThat(model).as("%s when full", variant).hasSize(capacity);
          }
        }
        assertThat(table.find(hash, key) != NONE).isEqualTo(model.containsKey(key));
      }
      assertThat(table.checkAtRest()).as("%s", variant).isEqualTo(model);
    }
  }

  @ParameterizedTest
  @MethodSource("variants")
  void onePartitionFillsTheTableUnlessTheCatalogSaysOtherwise(Variant<Freelists.Factory> variant) {
    int filled = fillAfterEveryPartitionWasUsed(variant.factory());
    if (variant.traits().contains(Trait.STRANDS_MEMORY)) {
      assertThat(filled).isLessThan(100);
    } else {
      assertThat(filled).isEqualTo(100);
    }
  }

  @Test
  void noLocksStrandsTheOtherPartitionsShares() {
    assertThat(fillAfterEveryPartitionWasUsed(NoLocksFreelists::new)).isEqualTo(100 / PARTITIONS);
  }

  @Test
  void shardedStrandsAtMostTwoBatchesInEachOtherPartition() {
    assertThat(fillAfterEveryPartitionWasUsed(ShardedFreelists::new)).isEqualTo(100 - 3 * 4);
  }

  @Test
  void borrowingIsCounted() {
    HashTable table = table(SpinlockArrayFreelists::perPartition, 8);
    assertThat(fill(table, 0, 100)).isEqualTo(8);
    assertThat(backends.get(0).total(Event.BORROWS)).isEqualTo(6);
  }

  @Test
  void aBackendReusesItsCacheAndSpillsTheRest() {
    HashTable table = table(BackendCacheFreelists::new, 30);
    Backend backend = backends.get(0);
    assertThat(fill(table, 0, 30)).isEqualTo(30);
    for (int key = 0; key < 30; key++) {
      table.remove(backend, 0, key);
    }
    assertThat(table.checkAtRest()).isEmpty();
    assertThat(fill(table, 0, 6)).isEqualTo(6);
    assertThat(backend.total(Event.BORROWS)).isEqualTo(30);
    assertThat(fill(table, 0, 7)).isEqualTo(7);
    assertThat(backend.total(Event.BORROWS)).isEqualTo(33);
  }

  @Test
  void anUnlockedWalkEndsEvenInARing() {
    Elements[] all = new Elements[1];
    HashTable table =
        table(
            (memory, elements, settings) -> {
              all[0] = elements;
              return new SingleSpinlockFreelist(memory, elements, settings);
            },
            4);
    int element = table.enter(backends.get(0), 0, 1);
    table.setValue(element, 7);
    all[0].setLink(element, element);
    assertThat(table.guessValue(0, 1)).isEqualTo(7);
    assertTimeoutPreemptively(
        Duration.ofMinutes(1), () -> assertThat(table.guessValue(0, 2)).isEqualTo(HashTable.UNSET));
  }

  @Test
  void aLeakedElementBreaksH1() {
    HashTable table =
        table(
            (memory, elements, settings) -> {
              Freelists lists = new SingleSpinlockFreelist(memory, elements, settings);
              elements.setLink(0, NONE);
              return lists;
            },
            4);
    assertThatThrownBy(table::checkAtRest).hasMessageContaining("H1");
  }

  @Test
  void impossibleSizesAreRefused() {
    assertThatThrownBy(() -> table(NoLocksFreelists::new, 0)).hasMessageContaining("not 0");
    assertThatThrownBy(() -> new Freelists.Settings(1, 12, AtomicLWLock::new))
        .hasMessageContaining("power of two");
  }

  private int fillAfterEveryPartitionWasUsed(Freelists.Factory variant) {
    HashTable table = table(variant, 100);
    for (int partition = 1; partition < PARTITIONS; partition++) {
      int entered = fill(table, partition, 10);
      for (int key = 0; key < entered; key++) {
        table.remove(backends.get(partition), partition, key);
      }
    }
    int filled = fill(table, 0, 1000);
    assertThat(table.checkAtRest()).hasSize(filled);
    return filled;
  }

  /** Each partition has a backend of its own, whose cache may strand elements as a list may. */
  private int fill(HashTable table, int hash, int limit) {
    int key = 0;
    while (key < limit && table.enter(backends.get(hash), hash, key) != NONE) {
      key++;
    }
    return key;
  }
}
