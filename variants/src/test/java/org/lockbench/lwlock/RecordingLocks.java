package org.lockbench.lwlock;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import org.lockbench.backend.Backend;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.Region;
import org.lockbench.shmem.SharedMemory;

/** LWLocks for one thread, which count their acquisitions by the name of their region. */
public final class RecordingLocks implements LWLock.Factory {
  private final SharedMemory memory;
  private final Map<String, Integer> acquired = new HashMap<>();
  private int mostHeld;

  public RecordingLocks(SharedMemory memory) {
    this.memory = memory;
  }

  public Map<String, Integer> acquired() {
    return acquired;
  }

  /** The most that one backend has held at once. */
  public int mostHeld() {
    return mostHeld;
  }

  @Override
  public LWLock create(Address address) {
    LWLock lock = new AtomicLWLock(address);
    String region =
        memory.regions().stream()
            .filter(each -> each.start().id() <= address.id())
            .max(Comparator.comparingInt(each -> each.start().id()))
            .map(Region::name)
            .orElseThrow();
    return new LWLock() {
      @Override
      public void acquire(Backend backend, LockMode mode) {
        if (!tryAcquire(backend, mode)) {
          throw new AssertionError("the only thread would wait for a lock in " + region);
        }
      }

      @Override
      public boolean tryAcquire(Backend backend, LockMode mode) {
        boolean granted = lock.tryAcquire(backend, mode);
        acquired.merge(region, granted ? 1 : 0, Integer::sum);
        mostHeld = Math.max(mostHeld, backend.heldLocks().count());
        return granted;
      }

      @Override
      public void release(Backend backend, LockMode mode) {
        lock.release(backend, mode);
      }

      @Override
      public void checkAtRest() {
        lock.checkAtRest();
      }
    };
  }
}
