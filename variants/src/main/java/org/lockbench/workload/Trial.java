package org.lockbench.workload;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.backend.Event;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.Trait;
import org.lockbench.catalog.Workload;
import org.lockbench.internal.UsageException;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.workload.internal.Build;
import org.lockbench.workload.internal.DrawsXids;

/** A live workload. An iteration is {@link #beginIteration}, operations, and {@link #check}. */
public final class Trial {
  private static final int MAX_THREADS = 1024;
  private static final long SEED = 0x706F737467726573L;
  private static final List<Event> WAITS =
      List.of(Event.CAS_RETRIES, Event.SPINS, Event.SLEEPS, Event.PARKS);

  private final Build setup;
  private final Backends backends;
  private final Workload workload;
  private final int thinkTime;

  /** Builds and prewarms. The arguments and errors are those of {@link Scenario#of}. */
  public Trial(
      Catalog catalog,
      Subject<?> subject,
      Map<String, String> overrides,
      int threads,
      SharedMemory memory) {
    this(catalog, subject, overrides, newBackends(memory, threads), memory);
  }

  /** On fresh backends of the same memory, for a caller that decides how they wait. */
  public Trial(
      Catalog catalog,
      Subject<?> subject,
      Map<String, String> overrides,
      Backends backends,
      SharedMemory memory) {
    this(new Build(catalog, subject, overrides, memory, backends));
    if (isTooMany(backends.count(), traits())) {
      throw new UsageException(
          "a variant in use "
              + Trait.AT_MOST_511_THREADS.description()
              + ", not "
              + backends.count());
    }
    workload.prewarm();
  }

  /** Builds, and does not prewarm. */
  Trial(Build setup) {
    this.setup = setup;

    backends = setup.backends();
    thinkTime = setup.get(Setting.THINK_TIME);
    workload = setup.subject().definition().workload(setup);
  }

  static boolean isTooMany(int threads, Set<Trait> traits) {
    return threads > 511 && traits.contains(Trait.AT_MOST_511_THREADS);
  }

  static Backends newBackends(SharedMemory memory, int threads) {
    if (threads < 1 || threads > MAX_THREADS) {
      throw new UsageException("threads must be from 1 to " + MAX_THREADS + ", not " + threads);
    }
    return new Backends(memory, threads, SEED);
  }

  /** Call at rest. */
  public void beginIteration() {
    workload.beginIteration();
  }

  /** Think time and one operation. One thread at a time may use each slot. */
  public int operate(int slot) {
    return operate(backends.get(slot));
  }

  /** The same for one of {@link #backends}, which spares a loop the search for it. */
  public int operate(Backend backend) {
    backend.work(thinkTime);
    backend.countOperation();
    return workload.operate(backend);
  }

  /** Call at rest. Throws {@link org.lockbench.shmem.InvariantViolation} if anything is wrong. */
  public void check() {
    workload.check(backends.sum(Backend::operations));
    backends.checkAtRest();
  }

  public Backends backends() {
    return backends;
  }

  /** The events that are counted in full. A zero for waits that nobody counts would mislead. */
  public List<Event> events() {
    List<Event> events = new ArrayList<>(setup.subject().definition().events());
    if (!traits().contains(Trait.WAITS_OUTSIDE_BACKEND)) {
      events.addAll(0, WAITS);
    }
    return events;
  }

  Build setup() {
    return setup;
  }

  OptionalLong xidsLeft() {
    return workload instanceof DrawsXids draws ? draws.xidsLeft() : OptionalLong.empty();
  }

  Set<Trait> traits() {
    return setup.traits();
  }
}
