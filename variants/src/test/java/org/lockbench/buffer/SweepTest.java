package org.lockbench.buffer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lockbench.buffer.SweepSubject.SWEEP;
import static org.lockbench.descriptor.BufferState.usage;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.backend.Event;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Variant;
import org.lockbench.descriptor.ArrayLayout;
import org.lockbench.lwlock.SpinlockLWLock;
import org.lockbench.pin.BufferHeaders;
import org.lockbench.pin.SpinlockPin;
import org.lockbench.pin.UsageRule;
import org.lockbench.shmem.SharedMemory;

class SweepTest {
  private final Catalog catalog = Catalog.load();

  /** From two buffers: with one, a wrapper's own step is already a whole revolution (W2). */
  @Property(tries = 100, seed = "3")
  void everyVariantChoosesWhatATextbookClockDoes(
      @ForAll @IntRange(min = 2, max = 5) int buffers,
      @ForAll @Size(min = 50, max = 200) List<@IntRange(max = 1000) Integer> steps) {
    for (Variant<Sweep.Factory> variant : catalog.variants(SWEEP)) {
      SharedMemory memory = SharedMemory.compact();
      Backend backend = new Backends(memory, 1, 0).get(0);
      BufferHeaders headers =
          new BufferHeaders(
              ArrayLayout.aligned64().allocate(memory, buffers, SpinlockLWLock::new),
              new SpinlockPin(),
              1);
      Sweep sweep = variant.factory().create(memory, headers, SpinlockLWLock::new);
      Clock model = new Clock(buffers);
      for (int step : steps) {
        int buffer = step / 6 % buffers;
        switch (step % 6) {
          case 0, 1 -> assertThat(sweep.pinVictim(backend)).isEqualTo(model.pinVictim());
          case 2 -> {
            sweep.free(backend, buffer);
            model.free(buffer);
          }
          default -> togglePin(headers, backend, model, buffer);
        }
        assertThat(usage(headers.descriptor(buffer).state())).isEqualTo(model.usage[buffer]);
      }
      int passes = model.steps / buffers;
      assertThat(sweep.syncStart(backend))
          .isEqualTo(new Sweep.Progress(model.steps % buffers, passes, model.requests));
      assertThat(sweep.syncStart(backend).requests()).isZero();
      assertThat(backend.total(Event.SWEEP_STEPS)).isEqualTo(model.steps);
      sweep.checkAtRest(model.steps);
      headers.checkAtRest();
    }
  }

  private static void togglePin(BufferHeaders headers, Backend backend, Clock model, int buffer) {
    if (model.pinned[buffer]) {
      headers.unpin(backend, buffer);
    } else {
      headers.pin(backend, buffer, UsageRule.NORMAL);
      model.usage[buffer] = Math.min(5, model.usage[buffer] + 1);
    }
    model.pinned[buffer] = !model.pinned[buffer];
  }

  private static final class Clock {
    final Deque<Integer> freelist = new ArrayDeque<>();
    final boolean[] pinned;
    final int[] usage;
    int steps;
    int requests;

    Clock(int buffers) {
      pinned = new boolean[buffers];
      usage = new int[buffers];
      IntStream.range(0, buffers).forEach(freelist::add);
    }

    void free(int buffer) {
      if (!freelist.contains(buffer)) {
        freelist.push(buffer);
      }
    }

    int pinVictim() {
      requests++;
      int pinnedInARow = 0;
      while (pinnedInARow < usage.length) {
        boolean listed = !freelist.isEmpty();
        int buffer = listed ? freelist.pop() : steps++ % usage.length;
        if (!pinned[buffer] && usage[buffer] == 0) {
          pinned[buffer] = true;
          return buffer;
        }
        if (!listed) {
          pinnedInARow = pinned[buffer] ? pinnedInARow + 1 : 0;
          usage[buffer] -= pinned[buffer] ? 0 : 1;
        }
      }
      return Sweep.NONE;
    }
  }
}
