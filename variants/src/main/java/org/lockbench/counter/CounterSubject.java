package org.lockbench.counter;

import static org.lockbench.catalog.Trait.JAVA_OBJECTS;
import static org.lockbench.catalog.Trait.WAITS_OUTSIDE_BACKEND;

import java.util.List;
import java.util.stream.Stream;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.SubjectDefinition;
import org.lockbench.catalog.Variant;
import org.lockbench.catalog.Workload;
import org.lockbench.shmem.LayoutClaim;
import org.lockbench.spinlock.McsParkLock;

/** What does spreading a count over many cache lines save its writers, and cost its readers? */
public final class CounterSubject implements SubjectDefinition<Counter.Factory> {
  public static final Subject<Counter.Factory> COUNTER = Subject.of(new CounterSubject());

  /** Travis Downs's counters of 2020, in C++. */
  private static final String ORIGIN = "concurrency-hierarchy-bench";

  @Override
  public String name() {
    return "counter";
  }

  @Override
  public String description() {
    return "One shared counter: no increment is lost, and no sum falls or runs ahead";
  }

  @Override
  public String before() {
    return "fetch-add";
  }

  @Override
  public String after() {
    return "striped";
  }

  @Override
  public List<Variant<Counter.Factory>> variants() {
    return List.of(
        new Variant<>(
            "fetch-add",
            "One atomic addition to one word",
            ORIGIN,
            (memory, backends, mutexes) -> new FetchAddCounter(memory)),
        new Variant<>(
            "cas-loop",
            "A CAS on one word, repeated until it wins",
            ORIGIN,
            (memory, backends, mutexes) -> new CasLoopCounter(memory)),
        new Variant<>(
            "striped",
            "A CAS on one of 64 padded cells; the loser moves to the next",
            ORIGIN,
            (memory, backends, mutexes) -> new StripedCounter(memory, backends)),
        new Variant<>(
            "per-backend",
            "A padded cell for each backend, and no atomic instruction",
            ORIGIN,
            (memory, backends, mutexes) -> new PerBackendCounter(memory, backends)),
        new Variant<>(
            "locked",
            "One word under the lock that the spinlock parameter names",
            ORIGIN,
            (memory, backends, mutexes) -> new LockedCounter(memory, mutexes.get())),
        new Variant<>(
            "ttas",
            "One word under a test-and-test-and-set lock whose waiters never sleep",
            ORIGIN,
            (memory, backends, mutexes) -> new LockedCounter(memory, new TirelessSpinLock(memory))),
        new Variant<>(
            "fifo-sleeping",
            "One word under a queue lock whose waiters sleep at once",
            ORIGIN,
            (memory, backends, mutexes) ->
                new LockedCounter(memory, new McsParkLock(memory, /* spins= */ 0))),
        new Variant<>(
            "jdk-atomic-long",
            "An AtomicLong",
            "JDK",
            (memory, backends, mutexes) -> new JdkAtomicLongCounter(),
            JAVA_OBJECTS),
        new Variant<>(
            "jdk-long-adder",
            "A LongAdder",
            "JDK",
            (memory, backends, mutexes) -> new JdkLongAdderCounter(),
            JAVA_OBJECTS,
            WAITS_OUTSIDE_BACKEND));
  }

  @Override
  public List<Setting<?>> settings() {
    return CounterWorkload.SETTINGS;
  }

  @Override
  public List<LayoutClaim> layouts() {
    return Stream.of("striped", "per-backend")
        .map(variant -> new LayoutClaim(variant, Cell.REGION, 4, 128, 0, /* ownLine= */ true))
        .toList();
  }

  @Override
  public Workload workload(Setup setup) {
    return new CounterWorkload(setup);
  }
}
