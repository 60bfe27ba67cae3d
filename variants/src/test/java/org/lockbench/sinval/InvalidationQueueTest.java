package org.lockbench.sinval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lockbench.sinval.SinvalSubject.SINVAL;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Variant;
import org.lockbench.lwlock.SpinlockLWLock;
import org.lockbench.shmem.SharedMemory;

class InvalidationQueueTest {
  private static final Catalog CATALOG = Catalog.load();
  private static final int BACKENDS = 3;

  /** Sends that many messages, or polls if it is below 1. */
  record Step(int slot, int messages) {}

  static Stream<String> variants() {
    return CATALOG.variants(SINVAL).stream().map(Variant::name);
  }

  @Provide
  Arbitrary<List<Step>> steps() {
    return Combinators.combine(
            Arbitraries.integers().between(0, BACKENDS - 1), Arbitraries.integers().between(-8, 5))
        .as(Step::new)
        .list()
        .ofMinSize(50)
        .ofMaxSize(200);
  }

  @Property(seed = "1", tries = 100)
  void deliveriesMatchAnEndlessListThroughWraparounds(@ForAll("steps") List<Step> steps) {
    for (String variant : variants().toList()) {
      Model model = new Model(variant, new SinvalSettings(BACKENDS, 8, 3, 2, 16));
      for (Step step : steps) {
        if (step.messages() > 0) {
          model.send(step.slot(), step.messages());
        } else {
          model.poll(step.slot());
        }
        model.queue.checkAtRest();
      }
      model.backends.checkAtRest();
    }
  }

  @ParameterizedTest
  @MethodSource("variants")
  void aBackendIsResetOnlyWhenItFallsMoreThanTheRingBehind(String variant) {
    Model model = new Model(variant, SinvalSettings.of(BACKENDS));
    model.send(0, 4096);
    model.poll(0);
    model.poll(1);
    assertThat(model.resets).isZero();

    model.send(0, 33);
    model.poll(1);
    model.poll(2);

    assertThat(model.resets).isEqualTo(1);
    model.queue.checkAtRest();
  }

  @Test
  void impossibleSizesAreRejected() {
    assertThatThrownBy(() -> new SinvalSettings(1, 6, 1, 1, 12)).hasMessageContaining("power of");
    assertThatThrownBy(() -> new SinvalSettings(1, 4, 5, 1, 8)).hasMessageContaining("sendChunk");
    assertThatThrownBy(() -> new SinvalSettings(1, 4, 1, 1, 6)).hasMessageContaining("multiple");
  }

  /** Numbers the messages, and knows how far each backend has read. */
  private static final class Model implements InvalidationQueue.Receiver {
    private final SharedMemory memory = SharedMemory.compact();
    private final Backends backends = new Backends(memory, BACKENDS, 1);
    private final int[] received = new int[BACKENDS];
    private final InvalidationQueue queue;
    private final int ringSize;
    private int sent;
    private int resets;

    Model(String variant, SinvalSettings settings) {
      ringSize = settings.ringSize();
      queue =
          CATALOG.variant(SINVAL, variant).factory().create(memory, settings, SpinlockLWLock::new);
    }

    void send(int slot, int count) {
      Messages messages = new Messages(count);
      for (int index = 0; index < count; index++, sent++) {
        messages.add(sent, sent + 1, sent + 2, sent + 3);
      }
      queue.send(backends.get(slot), messages);
    }

    void poll(int slot) {
      queue.poll(backends.get(slot), this);
      assertThat(received[slot]).as("I2").isEqualTo(sent);
    }

    @Override
    public void invalidate(Backend backend, Messages batch) {
      for (int index = 0; index < batch.count(); index++, received[backend.slot()]++) {
        for (int word = 0; word < Messages.WORDS; word++) {
          assertThat(batch.word(index, word)).as("I1").isEqualTo(received[backend.slot()] + word);
        }
      }
    }

    @Override
    public void reset(Backend backend) {
      assertThat(sent - received[backend.slot()]).as("the gap").isGreaterThan(ringSize);
      received[backend.slot()] = sent;
      resets++;
    }
  }
}
