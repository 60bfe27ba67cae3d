package org.lockbench.buffer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lockbench.buffer.BufferPool.tag;
import static org.lockbench.buffer.MappingSubject.MAPPING;
import static org.lockbench.buffer.SweepSubject.SWEEP;
import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.pin.PinSubject.PIN;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.backend.Event;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Variant;
import org.lockbench.descriptor.ArrayLayout;
import org.lockbench.hash.SingleSpinlockFreelist;
import org.lockbench.lwlock.SpinlockLWLock;
import org.lockbench.pin.PinProtocol;
import org.lockbench.pin.SpinlockPin;
import org.lockbench.shmem.SharedMemory;

class BufferPoolTest {
  private static final Catalog CATALOG = Catalog.load();

  private Backends backends;
  private Backend backend;

  static List<Variant<Sweep.Factory>> sweeps() {
    return CATALOG.variants(SWEEP);
  }

  @Provide
  Arbitrary<Variant<PinProtocol>> pins() {
    return Arbitraries.of(CATALOG.variants(PIN));
  }

  static Stream<Arguments> sweepsAndMappings() {
    return sweeps().stream()
        .flatMap(
            sweep ->
                CATALOG.variants(MAPPING).stream().map(mapping -> Arguments.of(sweep, mapping)));
  }

  /** Over relations of 4 and 8 pages. */
  private BufferPool pool(
      Sweep.Factory sweep, PinProtocol pin, Mapping.Factory mapping, int buffers) {
    SharedMemory memory = SharedMemory.compact();
    backends = new Backends(memory, 1, 0);
    backend = backends.get(0);
    BufferPool.Parts parts =
        new BufferPool.Parts(
            mapping,
            sweep,
            pin,
            ArrayLayout.aligned64(),
            SpinlockLWLock::new,
            SingleSpinlockFreelist::new);
    BufferPool.Shape shape = new BufferPool.Shape(buffers, List.of(4, 8), 3, 0);
    return new BufferPool(memory, backends, parts, shape);
  }

  private BufferPool pool(int buffers) {
    return pool(LWLockSweep::new, new SpinlockPin(), PartitionedMapping.of(16), buffers);
  }

  @Property(tries = 30, seed = "4")
  void behavesAsAnArrayOfPages(
      @ForAll @IntRange(min = 1, max = 6) int buffers,
      @ForAll @IntRange(max = 7) int partitionBits,
      @ForAll("pins") Variant<PinProtocol> pin,
      @ForAll @Size(min = 30, max = 100) List<@IntRange(max = 47) Integer> steps) {
    List<Mapping.Factory> mappings =
        new ArrayList<>(List.of(PartitionedMapping.of(1 << partitionBits)));
    CATALOG.variants(MAPPING).forEach(mapping -> mappings.add(mapping.factory()));
    for (Mapping.Factory mapping : mappings) {
      for (Variant<Sweep.Factory> sweep : sweeps()) {
        BufferPool pool = pool(sweep.factory(), pin.factory(), mapping, buffers);
        Map<Long, int[]> model = new HashMap<>();
        for (int step : steps) {
          long tag = step % 12 < 4 ? tag(0, step % 12) : tag(1, step % 12 - 4);
          visit(pool, tag, step / 12, model.computeIfAbsent(tag, unused -> new int[3]));
        }
        pool.checkAtRest();
        model.forEach((tag, words) -> assertThat(pool.wordAtRest(tag, 2)).isEqualTo(words[2]));
      }
    }
  }

  /** Compares the page with the model, and adds to {@code word} if the page has one. */
  private void visit(BufferPool pool, long tag, int word, int[] expected) {
    int buffer = pool.read(backend, tag);
    pool.checkPage(buffer, tag);
    pool.lockContent(backend, buffer, EXCLUSIVE);
    int[] found = {pool.word(buffer, 0), pool.word(buffer, 1), pool.word(buffer, 2)};
    assertThat(found).isEqualTo(expected);
    if (word < expected.length) {
      pool.addToWord(buffer, word, 7);
      expected[word] += 7;
      pool.markDirty(backend, buffer);
    }
    pool.unlockContent(backend, buffer, EXCLUSIVE);
    pool.unpin(backend, buffer);
  }

  @ParameterizedTest
  @MethodSource("sweepsAndMappings")
  void aFullyPinnedPoolFailsAndLeaksNothing(
      Variant<Sweep.Factory> sweep, Variant<Mapping.Factory> mapping) {
    BufferPool pool = pool(sweep.factory(), new SpinlockPin(), mapping.factory(), 2);
    int first = pool.read(backend, tag(0, 0));
    int second = pool.read(backend, tag(0, 1));
    assertThatThrownBy(() -> pool.read(backend, tag(0, 2)))
        .isInstanceOf(NoUnpinnedBuffersException.class)
        .hasMessage("no unpinned buffers available");
    backends.checkAtRest();
    pool.unpin(backend, second);
    assertThat(pool.read(backend, tag(0, 2))).isEqualTo(second);
    pool.unpin(backend, first);
    pool.unpin(backend, second);
    pool.checkAtRest();
  }

  @Test
  void prewarmFillsTheBuffersInTagOrder() {
    BufferPool pool = pool(6);
    pool.prewarm(backend);
    assertThat(pool.read(backend, tag(0, 3))).isEqualTo(3);
    assertThat(pool.read(backend, tag(1, 1))).isEqualTo(5);
    assertThat(backend.total(Event.PAGE_READS)).isEqualTo(6);
  }

  @Test
  void onlyDirtyVictimsAreWritten() {
    BufferPool pool = pool(1);
    visit(pool, tag(0, 0), 0, new int[3]);
    visit(pool, tag(0, 1), 3, new int[3]);
    visit(pool, tag(0, 0), 3, new int[] {7, 0, 0});
    assertThat(backend.total(Event.PAGE_WRITES)).isEqualTo(1);
    assertThat(backend.total(Event.PAGE_READS)).isEqualTo(3);
  }

  @Test
  void theCheckNoticesALeftPinAndAnUnmarkedUpdate() {
    BufferPool pool = pool(2);
    int buffer = pool.read(backend, tag(0, 0));
    assertThatThrownBy(pool::checkAtRest).hasMessageContaining("W3");
    assertThatThrownBy(() -> pool.checkPage(buffer, tag(1, 0))).hasMessageContaining("M1");
    pool.addToWord(buffer, 0, 1);
    pool.unpin(backend, buffer);
    assertThatThrownBy(pool::checkAtRest).hasMessageContaining("M3");
  }

  @Test
  void aPageThatDoesNotExistIsRefusedBeforeAnythingIsEvicted() {
    BufferPool pool = pool(1);
    for (long tag : new long[] {tag(0, 4), tag(2, 0), tag(0, -1), tag(-1, 0)}) {
      assertThatThrownBy(() -> pool.read(backend, tag)).hasMessageContaining("has no block");
    }
    pool.checkAtRest();
  }
}
