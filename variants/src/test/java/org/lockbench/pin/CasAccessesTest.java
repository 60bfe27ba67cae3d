package org.lockbench.pin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lockbench.descriptor.BufferState.LOCKED;
import static org.lockbench.pin.PinSubject.PIN;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.backend.Event;
import org.lockbench.catalog.Catalog;
import org.lockbench.descriptor.BufferDescriptor;
import org.lockbench.shmem.SharedMemory;

/**
 * The CAS variants differ only in how they touch the state and wait, which no invariant shows. Each
 * finished wait without a sleep adds 100 to {@code spins_per_delay}, which starts at 100.
 */
class CasAccessesTest {
  private final Backend backend = new Backends(SharedMemory.compact(), 1, /* seed= */ 0).get(0);
  private final List<String> accesses = new ArrayList<>();

  @ParameterizedTest
  @CsvSource({
    "cas-backoff,       state casState, 0, 100",
    "cas,               state casState, 0, 100",
    "cas-retry-backoff, state casState, 0, 100",
    "fetch-add,         fetchAddState,  0, 100"
  })
  void anUndisturbedUnpinNeverWaits(String variant, String expected, int spins, int perDelay) {
    protocol(variant).unpin(backend, answering(1, 1));
    assertDid(expected, spins, perDelay);
  }

  @ParameterizedTest
  @CsvSource({
    "cas-backoff,       state casState casState casState,             0, 100",
    "cas,               state casState casState casState,             0, 100",
    "cas-retry-backoff, state casState state casState state casState, 2, 200"
  })
  void onlyTheReconstructionDelaysAfterALostCas(
      String variant, String expected, int spins, int perDelay) {
    BufferDescriptor buffer = spins == 0 ? answering(0, 1, 2, 2) : answering(0, 1, 1, 2, 2, 2);
    protocol(variant).pin(backend, buffer, UsageRule.NORMAL);
    assertDid(expected, spins, perDelay);
    assertThat(backend.total(Event.CAS_RETRIES)).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({"cas-backoff, 200", "cas, 100", "cas-retry-backoff, 200", "fetch-add, 200"})
  void aLockedStateIsOnlyRead(String variant, int perDelay) {
    protocol(variant).markDirty(backend, answering(LOCKED, LOCKED, 1, 1));
    assertDid("state state state casState", 1, perDelay);
  }

  @ParameterizedTest
  @CsvSource({"cas-backoff, 200", "cas, 100", "cas-retry-backoff, 200", "fetch-add, 200"})
  void everyTryForTheHeaderLockIsAFetchOr(String variant, int perDelay) {
    assertThat(protocol(variant).lockHeader(backend, answering(LOCKED, 3))).isEqualTo(3 | LOCKED);
    assertDid("fetchOrState fetchOrState", 1, perDelay);
  }

  private void assertDid(String expected, int spins, int spinsPerDelay) {
    assertThat(String.join(" ", accesses)).isEqualTo(expected);
    assertThat(backend.total(Event.SPINS)).isEqualTo(spins);
    assertThat(backend.spinDelay().spinsPerDelay()).isEqualTo(spinsPerDelay);
  }

  private static PinProtocol protocol(String variant) {
    return Catalog.load().variant(PIN, variant).factory();
  }

  /** A descriptor whose accesses find these states, in order. */
  private BufferDescriptor answering(int... states) {
    PrimitiveIterator.OfInt next = IntStream.of(states).iterator();
    return (BufferDescriptor)
        Proxy.newProxyInstance(
            BufferDescriptor.class.getClassLoader(),
            new Class<?>[] {BufferDescriptor.class},
            (proxy, method, arguments) -> {
              accesses.add(method.getName());
              return next.nextInt();
            });
  }
}
