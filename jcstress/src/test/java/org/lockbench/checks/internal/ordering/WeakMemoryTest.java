package org.lockbench.checks.internal.ordering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lockbench.checks.internal.ordering.Litmus.Mode.OPAQUE;
import static org.lockbench.checks.internal.ordering.Litmus.Mode.RELEASE_ACQUIRE;
import static org.lockbench.checks.internal.ordering.Litmus.Mode.VOLATILE;
import static org.lockbench.checks.internal.ordering.Litmus.X;
import static org.lockbench.checks.internal.ordering.Litmus.Y;

import java.lang.invoke.VarHandle;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lockbench.checks.internal.ordering.Litmus.Code;
import org.lockbench.checks.internal.ordering.Litmus.Mode;

/** Each litmus test shows its weak outcome where Java allows it, and nowhere else. */
@ExtendWith(WithHooks.class)
class WeakMemoryTest {
  private static final String FLAG_WITHOUT_DATA = "1000";
  private static final String BOTH_READ_ZERO = "0000";

  @Test
  void aMessageNeedsAReleaseAndAnAcquire() {
    assertThat(message(OPAQUE, RELEASE_ACQUIRE)).contains(FLAG_WITHOUT_DATA);
    assertThat(message(RELEASE_ACQUIRE, OPAQUE)).contains(FLAG_WITHOUT_DATA);
    assertThat(message(RELEASE_ACQUIRE, RELEASE_ACQUIRE)).containsOnly("0000", "0100", "1100");
  }

  @Test
  void fencesCanStandInForBoth() {
    Runnable release = () -> VarHandle.releaseFence();
    Runnable acquire = () -> VarHandle.acquireFence();
    assertThat(message(OPAQUE, release, OPAQUE, acquire)).containsOnly("0000", "0100", "1100");
    assertThat(message(OPAQUE, release, OPAQUE, () -> {})).contains(FLAG_WITHOUT_DATA);
    assertThat(message(OPAQUE, () -> {}, OPAQUE, acquire)).contains(FLAG_WITHOUT_DATA);
    assertThat(message(OPAQUE, acquire, OPAQUE, release)).contains(FLAG_WITHOUT_DATA);
  }

  private static Set<String> message(Mode store, Mode load) {
    return message(store, () -> {}, load, () -> {});
  }

  private static Set<String> message(Mode store, Runnable before, Mode load, Runnable after) {
    return Litmus.outcomes(
        writer -> {
          writer.store(X, 1, OPAQUE);
          before.run();
          writer.store(Y, 1, store);
        },
        reader -> {
          reader.load(0, Y, load);
          after.run();
          reader.load(1, X, OPAQUE);
        });
  }

  @Test
  void aLoadPassesAStoreUnlessBothAreVolatileOrAFullFencePartsThem() {
    assertThat(storeBuffering(RELEASE_ACQUIRE, RELEASE_ACQUIRE, own -> {}))
        .contains(BOTH_READ_ZERO);
    assertThat(storeBuffering(VOLATILE, RELEASE_ACQUIRE, own -> {})).contains(BOTH_READ_ZERO);
    assertThat(storeBuffering(RELEASE_ACQUIRE, VOLATILE, own -> {})).contains(BOTH_READ_ZERO);
    assertThat(storeBuffering(VOLATILE, VOLATILE, own -> {})).containsOnly("0100", "1000", "1100");
    assertThat(storeBuffering(OPAQUE, OPAQUE, own -> VarHandle.fullFence()))
        .containsOnly("0100", "1000", "1100");
  }

  @Test
  void aVolatileAccessIsNoFullFence() {
    assertThat(storeBuffering(OPAQUE, OPAQUE, own -> own.load(X, VOLATILE)))
        .contains(BOTH_READ_ZERO);
  }

  private static Set<String> storeBuffering(Mode store, Mode load, Code between) {
    return Litmus.outcomes(
        storeThenLoad(X, store, between, Y, load), storeThenLoad(Y, store, between, X, load));
  }

  private static Code storeThenLoad(int stored, Mode store, Code between, int loaded, Mode load) {
    return own -> {
      own.store(stored, 1, store);
      between.accept(own);
      own.load(stored, loaded, load);
    };
  }

  @Test
  void twoReadsOfOneWordNeverGoBackwards() {
    for (Mode mode : List.of(OPAQUE, RELEASE_ACQUIRE, VOLATILE)) {
      Code writer =
          own -> {
            own.store(X, 1, mode);
            own.store(X, 2, mode);
          };
      assertThat(Litmus.outcomes(writer, reader(0, X, X, mode)))
          .containsOnly("0000", "0100", "0200", "1100", "1200", "2200");
    }
  }

  @Test
  void twoReadersAgreeOnTheOrderOfTwoWritesOnlyIfAllAreVolatile() {
    assertThat(independentWrites(RELEASE_ACQUIRE)).contains("1010");
    assertThat(independentWrites(VOLATILE)).hasSize(15).doesNotContain("1010");
  }

  private static Set<String> independentWrites(Mode mode) {
    return Litmus.outcomes(
        own -> own.store(X, 1, mode),
        own -> own.store(Y, 1, mode),
        reader(0, X, Y, mode),
        reader(2, Y, X, mode));
  }

  private static Code reader(int register, int first, int second, Mode mode) {
    return own -> {
      own.load(register, first, mode);
      own.load(register + 1, second, mode);
    };
  }

  @Test
  void aReadModifyWriteReadsTheNewestStoreAndPassesAReleaseOn() {
    Set<String> outcomes =
        Litmus.outcomes(
            writer -> {
              writer.store(X, 1, OPAQUE);
              writer.registers[2] = writer.add(Y, 1);
            },
            other -> other.registers[3] = other.add(Y, 2),
            reader(0, Y, X, RELEASE_ACQUIRE));
    assertThat(outcomes).contains("3101").noneMatch(outcome -> outcome.matches("[13]0..|..00"));
  }

  @Test
  void aSemaphoreOrdersWhatCameBeforeItsPost() {
    assertThat(
            Litmus.outcomes(
                poster -> {
                  poster.store(X, 1, Mode.PLAIN);
                  poster.semaphore.postPermit();
                },
                sleeper -> {
                  sleeper.semaphore.takePermit();
                  sleeper.load(0, X, Mode.PLAIN);
                }))
        .containsOnly("1000");
  }
}
