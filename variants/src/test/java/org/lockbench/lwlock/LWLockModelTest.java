package org.lockbench.lwlock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.lwlock.LockMode.SHARED;
import static org.lockbench.lwlock.LwlockSubject.LWLOCK;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Variant;
import org.lockbench.shmem.SharedMemory;

class LWLockModelTest {
  private final SharedMemory memory = SharedMemory.compact();

  /** One thread plays every backend, which a re-entrant lock would take for one owner. */
  @Provide
  Arbitrary<Variant<LWLock.Factory>> variants() {
    return Arbitraries.of(Catalog.load().variants(LWLOCK))
        .filter(variant -> !variant.name().matches("jdk-reentrant|jdk-fair"));
  }

  @Property(seed = "1", tries = 200)
  void grantsWhatTheModelGrants(
      @ForAll("variants") Variant<LWLock.Factory> variant,
      @ForAll @Size(max = 40) List<@IntRange(max = 5) Integer> steps) {
    Backends backends = new Backends(memory, 3, 1);
    LWLock lock = variant.factory().allocate(memory, "lock");
    Map<Integer, LockMode> holds = new HashMap<>();
    for (int step : steps) {
      int slot = step % 3;
      LockMode mode = step < 3 ? SHARED : EXCLUSIVE;
      if (holds.containsKey(slot)) {
        lock.release(backends.get(slot), holds.remove(slot));
        continue;
      }
      boolean free = mode == SHARED ? !holds.containsValue(EXCLUSIVE) : holds.isEmpty();
      assertThat(lock.tryAcquire(backends.get(slot), mode)).isEqualTo(free);
      if (free) {
        holds.put(slot, mode);
      }
    }
    holds.forEach((slot, mode) -> lock.release(backends.get(slot), mode));
    lock.checkAtRest();
    backends.checkAtRest();
  }

  @Example
  void misuseIsAnErrorThatLeavesTheLockAlone() {
    Backend backend = new Backends(memory, 1, 1).get(0);
    LWLock.Factory factory = AtomicLWLock::new;
    LWLock[] locks = factory.allocate(memory, "lock", 201, 32);
    for (int index = 0; index < 200; index++) {
      locks[index].acquire(backend, SHARED);
    }
    assertThatIllegalStateException()
        .isThrownBy(() -> locks[200].acquire(backend, SHARED))
        .withMessageContaining("too many LWLocks");
    assertThatIllegalStateException()
        .isThrownBy(() -> locks[200].release(backend, SHARED))
        .withMessageContaining("not held");
    assertThatIllegalStateException().isThrownBy(() -> locks[0].release(backend, EXCLUSIVE));
    locks[200].checkAtRest();
  }
}
