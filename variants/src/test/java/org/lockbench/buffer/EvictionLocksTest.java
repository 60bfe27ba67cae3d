package org.lockbench.buffer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lockbench.buffer.BufferPool.tag;
import static org.lockbench.buffer.MappingSubject.MAPPING;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.backend.Event;
import org.lockbench.catalog.Catalog;
import org.lockbench.descriptor.ArrayLayout;
import org.lockbench.hash.SingleSpinlockFreelist;
import org.lockbench.lwlock.RecordingLocks;
import org.lockbench.pin.BufferHeaders;
import org.lockbench.pin.CasBackoffPin;
import org.lockbench.shmem.Region;
import org.lockbench.shmem.SharedMemory;

/** Which locks an eviction takes in each release, and where they lie. */
class EvictionLocksTest {
  private final SharedMemory memory = SharedMemory.compact();
  private final Backends backends = new Backends(memory, 2, 0);
  private final Backend backend = backends.get(0);
  private final RecordingLocks lwlocks = new RecordingLocks(memory);
  private Mapping mapping;
  private Sweep sweep;

  /** Its two buffers hold blocks 0 and 1. */
  private BufferPool fullPool(String variant, Generation generation) {
    Mapping.Factory mappings = Catalog.load().variant(MAPPING, variant).factory();
    BufferPool.Parts parts =
        new BufferPool.Parts(
            (shared, pool) -> mapping = mappings.create(shared, pool),
            (shared, headers, locks) -> sweep = new LocklessSweep(shared, headers, locks),
            new CasBackoffPin(),
            ArrayLayout.aligned64(),
            lwlocks,
            SingleSpinlockFreelist::new);
    BufferPool.Shape shape = new BufferPool.Shape(2, List.of(4), 1, 0);
    BufferPool pool = new BufferPool(memory, backends, parts, shape, generation);
    pool.prewarm(backend);
    lwlocks.acquired().clear();
    return pool;
  }

  @ParameterizedTest
  @CsvSource({
    // mapping, generation, partitions held at once (M5), I/O locks, stride
    "partitions-128, UP_TO_9_5, 2, 1, 32",
    "partitions-128, FROM_9_6, 2, 1, 128",
    "partitions-128, FROM_14, 2, 0, 128",
    "one-partition, FROM_14, 1, 0, 128"
  })
  void aMissLooksUpOnceAndLocksTwoPartitions(
      String variant, Generation generation, int together, int ioLocks, int stride) {
    BufferPool pool = fullPool(variant, generation);
    pool.unpin(backend, pool.read(backend, tag(0, 2)));
    assertThat(lwlocks.acquired()).containsEntry("mapping partition", 3);
    assertThat(lwlocks.acquired().getOrDefault("I/O lock", 0)).isEqualTo(ioLocks);
    assertThat(lwlocks.mostHeld()).isEqualTo(together);
    assertThat(memory.regions())
        .filteredOn(region -> region.name().equals("mapping partition"))
        .map(Region::stride)
        .containsExactly(stride);
    pool.checkAtRest();
  }

  @Test
  void theLoserOfARacePutsItsEmptiedVictimOnTheFreelist() {
    BufferPool pool = fullPool("one-partition", Generation.FROM_14);
    int victim = sweep.pinVictim(backend);
    int won = pool.read(backends.get(1), tag(0, 2));
    assertThat(mapping.remap(backend, victim, tag(0, 2))).isEqualTo(won);
    assertThat(mapping.checkAtRest()).containsOnlyKeys(tag(0, 2));

    long steps = backend.total(Event.SWEEP_STEPS);
    assertThat(pool.read(backend, tag(0, 3))).isEqualTo(victim);
    assertThat(backend.total(Event.SWEEP_STEPS)).isEqualTo(steps);
  }

  @Test
  void theHoldThatFindsTheFreelistEmptyCoversTheFirstStep() {
    BufferHeaders headers =
        new BufferHeaders(
            ArrayLayout.aligned64().allocate(memory, 1, lwlocks), new CasBackoffPin(), 2);
    SpinlockSweep spinlock = new SpinlockSweep(memory, headers, lwlocks);
    assertThat(spinlock.nextFree(backend, /* firstTry= */ true)).isZero();
    assertThat(spinlock.control.spinlock.isFree()).isTrue();
    assertThat(spinlock.nextFree(backend, /* firstTry= */ true)).isEqualTo(Sweep.NONE);
    assertThat(spinlock.control.spinlock.isFree()).isFalse();
    assertThat(spinlock.tick(backend, /* firstStep= */ true)).isZero();
    assertThat(spinlock.control.spinlock.isFree()).isTrue();
  }
}
