package org.lockbench.checks.internal.ordering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lockbench.checks.internal.ordering.Litmus.Mode.OPAQUE;
import static org.lockbench.checks.internal.ordering.Litmus.Mode.PLAIN;
import static org.lockbench.checks.internal.ordering.Litmus.Mode.RELEASE_ACQUIRE;
import static org.lockbench.checks.internal.ordering.Litmus.X;
import static org.lockbench.checks.internal.ordering.Litmus.Y;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lockbench.checks.internal.ordering.Litmus.Code;
import org.lockbench.checks.internal.ordering.Litmus.Mode;
import org.lockbench.outside.JavaState;

@ExtendWith(WithHooks.class)
class SearchTest {
  @Test
  void aLocksDataRacesUnlessItsUnlockReleases() {
    assertThat(twice(locker(RELEASE_ACQUIRE, PLAIN))).isEqualTo(new Finding.Nothing(3_000));
    Finding.Fault fault = (Finding.Fault) twice(locker(OPAQUE, PLAIN));
    assertThat(fault.headline()).isEqualTo("a data race on words.x");
    assertThat(fault.screen().replace('\n', ' '))
        .containsPattern("Missing ordering: words.y hands over .* but setOpaque is no release");
  }

  @Test
  void aLocksOpaqueDataIsStaleUnlessItsUnlockReleases() {
    Code sound = locker(RELEASE_ACQUIRE, OPAQUE);
    assertThat(Litmus.outcomes(sound, sound)).containsOnly("3000");
    Code weak = locker(OPAQUE, OPAQUE);
    assertThat(Litmus.outcomes(weak, weak)).containsOnly("3000", "2000");
  }

  /** Adds the count that it writes to register 0. */
  private static Code locker(Mode unlock, Mode data) {
    return own -> {
      while (!own.trySet(Y, 0, 1)) {
        Thread.onSpinWait();
      }
      int count = own.load(X, data) + 1;
      own.store(X, count, data);
      own.registers[0] += count;
      own.store(Y, 0, unlock);
    };
  }

  @Test
  void theSameCodeAlwaysGetsTheSameTrace() {
    assertThat(twice(locker(OPAQUE, PLAIN))).isEqualTo(twice(locker(OPAQUE, PLAIN)));
  }

  @Test
  void aSpinEndsOnceTheStoreIsMadeAndIsAHangOtherwise() {
    Code spinner =
        own -> {
          while (own.load(X, OPAQUE) == 0) {
            Thread.onSpinWait();
          }
        };
    assertThat(Litmus.finding(spinner, own -> own.store(X, 1, OPAQUE)))
        .isInstanceOf(Finding.Nothing.class);
    assertThat(((Finding.Fault) twice(spinner)).headline()).contains("hang");
  }

  @Test
  void aSleeperThatNobodyWakesIsAHang() {
    Finding finding = Litmus.finding(own -> own.semaphore.takePermit(), own -> {});
    assertThat(((Finding.Fault) finding).headline()).contains("backend 0 sleeps");
  }

  @Test
  void sharingBeyondTheSeamsIsNeitherPassedNorCalledARace() {
    JavaState state = new JavaState();
    assertNotChecked(own -> state.addAtomically(), "AtomicInteger.incrementAndGet");
    assertNotChecked(own -> state.readVolatile(), "the volatile field published");
    assertNotChecked(own -> state.addUnderMonitor(), "synchronized");
    assertNotChecked(own -> state.addToField(), "the field JavaState.field");
    assertNotChecked(own -> state.addToElement(1), "an array in JavaState");
  }

  @Test
  void javaStateThatIsPrivateToABackendIsNoObstacle() {
    JavaState state = new JavaState();
    assertThat(Litmus.finding(own -> state.addToElement(0), own -> state.addToElement(1)))
        .isInstanceOf(Finding.Nothing.class);
  }

  private static void assertNotChecked(Code code, String reason) {
    assertThat(((Finding.NotChecked) twice(code)).reason()).contains(reason);
  }

  private static Finding twice(Code code) {
    return Litmus.finding(code, code);
  }
}
