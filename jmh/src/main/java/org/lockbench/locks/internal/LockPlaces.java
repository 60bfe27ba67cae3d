package org.lockbench.locks.internal;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.lockbench.lwlock.LWLock;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.spinlock.SpinLock;

/**
 * Which family each lock belongs to, by the region that it lies in. Families are numbered as they
 * turn up. The state is static because each run has a class loader of its own.
 */
public final class LockPlaces {
  /** Each lock's address while the workload is built, and from then on its family. */
  private static final IdentityHashMap<Object, Integer> LOCKS = new IdentityHashMap<>();

  private static final Map<String, Integer> CALLERS = new ConcurrentHashMap<>();
  private static final List<String> FAMILIES = new ArrayList<>();
  private static volatile boolean built;

  private LockPlaces() {}

  public static LWLock create(LWLock.Factory factory, Address address) {
    LWLock lock = factory.create(address);
    note(lock, address);
    return lock;
  }

  public static void note(Object record, Address address) {
    if (!built && (record instanceof LWLock || record instanceof SpinLock)) {
      LOCKS.put(record, address.id());
    }
  }

  /** Call once, before the threads start. */
  static void finish(SharedMemory memory) {
    built = true;
    NavigableMap<Integer, String> regions = new TreeMap<>();
    memory.regions().forEach(region -> regions.put(region.start().id(), region.name()));
    LOCKS.replaceAll(
        (lock, address) -> {
          String region = Objects.requireNonNull(regions.floorEntry(address)).getValue();
          return number(
              lock instanceof LWLock ? Families.ofLWLock(region) : Families.ofSpinlock(region));
        });
  }

  /** A lock outside shared memory is known only by the class that takes it. */
  static int familyOf(Object lock, String caller) {
    Integer family = LOCKS.get(lock);
    return family != null ? family : familyOf(caller);
  }

  static int familyOf(String caller) {
    return CALLERS.computeIfAbsent(caller, name -> number(Families.takenBy(name)));
  }

  static synchronized int number(String family) {
    if (!FAMILIES.contains(family)) {
      FAMILIES.add(family);
    }
    return FAMILIES.indexOf(family);
  }

  static synchronized List<String> families() {
    return List.copyOf(FAMILIES);
  }
}
