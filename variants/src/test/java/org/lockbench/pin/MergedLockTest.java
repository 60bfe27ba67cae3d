package org.lockbench.pin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.lockbench.descriptor.BufferState.refcount;
import static org.lockbench.descriptor.BufferState.usage;
import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.lwlock.LockMode.SHARED;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.catalog.Catalog;
import org.lockbench.descriptor.ArrayLayout;
import org.lockbench.descriptor.BufferDescriptor;
import org.lockbench.lwlock.AtomicLWLock;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.workload.Scenario;

class MergedLockTest {
  private static final int MOST = 511;

  private final SharedMemory memory = SharedMemory.compact();
  private final Backends backends = new Backends(memory, MOST, 0);
  private final Backend first = backends.get(0);
  private final PinProtocol protocol = new MergedLockPin();
  private final BufferDescriptor[] descriptors =
      protocol.allocate(memory, ArrayLayout.aligned64(), 1, AtomicLWLock::new);
  private final BufferHeaders headers = new BufferHeaders(descriptors, protocol, MOST);
  private final MergedLock lock = (MergedLock) descriptors[0].contentLock();

  @ParameterizedTest
  @CsvSource({
    "SHARE, true, true, false",
    "SHARE_EXCLUSIVE, true, false, false",
    "EXCLUSIVE, false, false, false"
  })
  void aHoldAdmitsOnlyCompatibleModes(
      ContentMode held, boolean share, boolean shareExclusive, boolean exclusive) {
    lock.acquire(first, held);
    assertThat(admits(ContentMode.SHARE)).isEqualTo(share);
    assertThat(admits(ContentMode.SHARE_EXCLUSIVE)).isEqualTo(shareExclusive);
    assertThat(admits(ContentMode.EXCLUSIVE)).isEqualTo(exclusive);
    lock.release(first, held, 0);
    headers.checkAtRest();
    backends.checkAtRest();
  }

  private boolean admits(ContentMode mode) {
    boolean admitted = lock.tryAcquire(backends.get(1), mode);
    if (admitted) {
      lock.release(backends.get(1), mode, 0);
    }
    return admitted;
  }

  @Test
  void everyBackendUpToTheLimitCanPinAndShareAtOnce() {
    for (int slot = 0; slot < MOST; slot++) {
      headers.pin(backends.get(slot), 0, UsageRule.NORMAL);
      lock.acquire(backends.get(slot), SHARED);
    }
    int state = headers.lockHeader(first, 0);
    assertThat(refcount(state)).isEqualTo(MOST);
    assertThat(usage(state)).isEqualTo(5);
    // Releases do not wait for the header, and its holder's stale word must not bring them back.
    for (int slot = 0; slot < MOST; slot++) {
      assertThat(admits(ContentMode.EXCLUSIVE)).isFalse();
      headers.unlockAndUnpin(backends.get(slot), 0, SHARED);
    }
    headers.unlockHeader(first, 0, state, state);
    headers.checkAtRest();
  }

  @Test
  void oneMoreBackendIsRefused() {
    Backend extra = new Backends(memory, MOST + 1, 0).get(MOST);
    assertThatIllegalStateException()
        .isThrownBy(() -> protocol.pin(extra, descriptors[0], UsageRule.NORMAL))
        .withMessageContaining("only 511");
    assertThatIllegalStateException().isThrownBy(() -> protocol.lockHeader(extra, descriptors[0]));
    assertThat(descriptors[0].state()).isZero();
  }

  /** A sweep over all the variants must go on without this one. */
  @Test
  void oneMoreThreadIsSkippedAndCannotStart() {
    Map<String, String> merged = Map.of("variant", "merged-lock", "buffers", "1");
    Catalog catalog = Catalog.load();
    assertThat(Scenario.of(catalog, PinSubject.PIN, merged, MOST).skipReason(2)).isEmpty();
    Scenario crowded = Scenario.of(catalog, PinSubject.PIN, merged, MOST + 1);
    assertThat(crowded.skipReason(1024)).get().asString().contains("only 511 threads");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> crowded.start(memory))
        .withMessageContaining("only 511 threads, not 512");
  }

  @Test
  void anEarlierPinOutlivesTheJointRelease() {
    headers.pin(first, 0, UsageRule.NORMAL);
    headers.pin(first, 0, UsageRule.NORMAL);
    lock.acquire(first, EXCLUSIVE);
    headers.unlockAndUnpin(first, 0, EXCLUSIVE);
    assertThat(refcount(descriptors[0].state())).isOne();
    headers.checkAtRest();
  }

  @Test
  void aModeThatIsNotHeldCannotBeReleased() {
    lock.acquire(first, ContentMode.SHARE_EXCLUSIVE);
    assertThatIllegalStateException().isThrownBy(() -> lock.release(first, SHARED));
  }
}
