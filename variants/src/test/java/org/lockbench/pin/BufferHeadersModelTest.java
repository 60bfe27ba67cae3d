package org.lockbench.pin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.lockbench.descriptor.BufferState.CHECKPOINT_NEEDED;
import static org.lockbench.descriptor.BufferState.DIRTY;
import static org.lockbench.descriptor.BufferState.JUST_DIRTIED;
import static org.lockbench.descriptor.BufferState.ONE_USAGE;
import static org.lockbench.descriptor.DescriptorSubject.DESCRIPTOR;
import static org.lockbench.pin.PinSubject.PIN;

import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Variant;
import org.lockbench.descriptor.ArrayLayout;
import org.lockbench.descriptor.DescriptorLayout;
import org.lockbench.lwlock.AtomicLWLock;
import org.lockbench.shmem.SharedMemory;

class BufferHeadersModelTest {
  private static final int BACKENDS = 3;

  enum Action {
    PIN,
    PIN_THROUGH_RING,
    PIN_LOCKED,
    UNPIN,
    DIRTY,
    FLIP_FLAG
  }

  record Step(int slot, Action action) {}

  private final Catalog catalog = Catalog.load();
  private final SharedMemory memory = SharedMemory.compact();
  private final Backends backends = new Backends(memory, BACKENDS, 1);

  @Provide
  Arbitrary<Variant<PinProtocol>> protocols() {
    return Arbitraries.of(catalog.variants(PIN));
  }

  @Provide
  Arbitrary<Variant<DescriptorLayout>> layouts() {
    return Arbitraries.of(catalog.variants(DESCRIPTOR));
  }

  @Provide
  Arbitrary<List<Step>> steps() {
    return Combinators.combine(
            Arbitraries.integers().between(0, BACKENDS - 1), Arbitraries.of(Action.class))
        .as(Step::new)
        .list()
        .ofMaxSize(80);
  }

  @Property(seed = "1", tries = 400)
  void stateFollowsTheModel(
      @ForAll("protocols") Variant<PinProtocol> protocol,
      @ForAll("layouts") Variant<DescriptorLayout> layout,
      @ForAll("steps") List<Step> steps) {
    BufferHeaders headers = headers(layout.factory(), protocol.factory());
    int[] pins = new int[BACKENDS];
    int usage = 0;
    int flags = 0;
    for (Step step : steps) {
      Backend backend = backends.get(step.slot());
      boolean pinned = pins[step.slot()] > 0;
      switch (step.action()) {
        case PIN, PIN_THROUGH_RING -> {
          boolean ring = step.action() == Action.PIN_THROUGH_RING;
          headers.pin(backend, 1, ring ? UsageRule.RING : UsageRule.NORMAL);
          usage = pinned ? usage : ring ? Math.max(usage, 1) : Math.min(usage + 1, 5);
          pins[step.slot()]++;
        }
        case PIN_LOCKED -> {
          headers.pinLocked(backend, 1, headers.lockHeader(backend, 1));
          pins[step.slot()]++;
        }
        case UNPIN -> {
          for (; pins[step.slot()] > 0; pins[step.slot()]--) {
            headers.unpin(backend, 1);
          }
        }
        case DIRTY -> {
          headers.markDirty(backend, 1);
          flags |= DIRTY | JUST_DIRTIED;
        }
        case FLIP_FLAG -> {
          int state = headers.lockHeader(backend, 1);
          headers.unlockHeader(backend, 1, state, state ^ CHECKPOINT_NEEDED);
          flags ^= CHECKPOINT_NEEDED;
        }
      }
      long pinners = Arrays.stream(pins).filter(count -> count > 0).count();
      assertThat(headers.descriptor(1).state()).isEqualTo(flags + usage * ONE_USAGE + pinners);
      assertThat(headers.descriptor(0).state() | headers.descriptor(2).state()).isZero();
      headers.checkAtRest();
    }
  }

  @Example
  void unpinAndCleanupNeedAPin() {
    BufferHeaders headers = headers(ArrayLayout.aligned64(), new CasBackoffPin());
    assertThatIllegalStateException()
        .isThrownBy(() -> headers.unpin(backends.get(0), 0))
        .withMessageContaining("not pinned");
    assertThatIllegalStateException()
        .isThrownBy(() -> headers.lockForCleanup(backends.get(0), 0))
        .withMessageContaining("exactly one pin");
    headers.checkAtRest();
  }

  private BufferHeaders headers(DescriptorLayout layout, PinProtocol protocol) {
    return new BufferHeaders(layout.allocate(memory, 3, AtomicLWLock::new), protocol, BACKENDS);
  }
}
