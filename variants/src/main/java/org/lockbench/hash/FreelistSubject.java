package org.lockbench.hash;

import static org.lockbench.catalog.Trait.JAVA_OBJECTS;
import static org.lockbench.catalog.Trait.RECONSTRUCTION;
import static org.lockbench.catalog.Trait.STRANDS_MEMORY;
import static org.lockbench.catalog.Trait.WAITS_OUTSIDE_BACKEND;

import java.util.List;
import java.util.Optional;
import org.lockbench.backend.Event;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.SubjectDefinition;
import org.lockbench.catalog.Variant;
import org.lockbench.catalog.Workload;
import org.lockbench.catalog.internal.Patch;
import org.lockbench.shmem.LayoutClaim;

/** Does a hash table need more than one freelist? */
public final class FreelistSubject implements SubjectDefinition<Freelists.Factory>, Patch.OnTour {
  public static final Subject<Freelists.Factory> FREELIST = Subject.of(new FreelistSubject());

  @Override
  public String name() {
    return "freelist";
  }

  @Override
  public String description() {
    return "A shared hash table's free elements: none is lost or handed out twice";
  }

  @Override
  public String before() {
    return "single-spinlock";
  }

  @Override
  public String after() {
    return "spinlock-array";
  }

  @Override
  public Patch patch() {
    return new Patch(
        1, "splits the hash table's one spinlocked freelist into 32", /* formsGroups= */ false);
  }

  @Override
  public List<Variant<Freelists.Factory>> variants() {
    return List.of(
        new Variant<>(
            "single-spinlock", "One list under one spinlock", "9.5", SingleSpinlockFreelist::new),
        new Variant<>(
            "spinlock-array",
            "A list and a spinlock for each partition, with borrowing",
            "the freelist thread",
            SpinlockArrayFreelists::perPartition,
            RECONSTRUCTION),
        new Variant<>(
            "no-locks",
            "A list for each partition under its lock alone, without borrowing",
            "the freelist thread",
            NoLocksFreelists::new,
            RECONSTRUCTION,
            STRANDS_MEMORY),
        new Variant<>(
            "lwlock",
            "A list for each partition and one LWLock, held exclusively to borrow",
            "the freelist thread",
            LWLockFreelists::new,
            RECONSTRUCTION),
        new Variant<>(
            "spinlock",
            "A list for each partition, all under one spinlock",
            "the freelist thread",
            OneSpinlockFreelists::new,
            RECONSTRUCTION),
        new Variant<>(
            "sharded",
            "Unlocked lists that trade AN elements at a time with PN global shards",
            "the freelist thread",
            ShardedFreelists::new,
            RECONSTRUCTION,
            STRANDS_MEMORY),
        new Variant<>(
            "partitioned-32",
            "32 lists with a spinlock each, with borrowing",
            "9.6, 44ca4022",
            SpinlockArrayFreelists::asCommitted),
        new Variant<>(
            "jctools",
            "An MpmcArrayQueue of free elements",
            "JCTools",
            JctoolsFreelist::new,
            JAVA_OBJECTS,
            WAITS_OUTSIDE_BACKEND),
        new Variant<>(
            "backend-cache",
            "A cache for each backend, which others can drain, over a shared list",
            "lockbench",
            BackendCacheFreelists::new));
  }

  @Override
  public Optional<Variant<Freelists.Factory>> unlistedVariant(String name) {
    Variant<Freelists.Factory> apart =
        new Variant<>(
            "single-spinlock-apart",
            "One list under one spinlock, in a line that lookups do not read",
            "9.5",
            SingleSpinlockFreelist::apartFromMask);
    return Optional.of(apart).filter(variant -> variant.name().equals(name));
  }

  @Override
  public List<LayoutClaim> layouts() {
    return List.of(new LayoutClaim("single-spinlock", "freelist", 52, 52, 0, /* ownLine= */ true));
  }

  @Override
  public List<Setting<?>> settings() {
    return FreelistWorkload.SETTINGS;
  }

  @Override
  public List<Event> events() {
    return List.of(Event.BORROWS);
  }

  @Override
  public Workload workload(Setup setup) {
    return new FreelistWorkload(setup);
  }
}
