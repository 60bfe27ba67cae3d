package org.lockbench.buffer;

import static org.lockbench.buffer.MappingSubject.MAPPING;

import java.util.List;
import org.lockbench.backend.Event;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.SubjectDefinition;
import org.lockbench.catalog.Variant;
import org.lockbench.catalog.Workload;

/** How little of the clock sweep has to be under a lock? */
public final class SweepSubject implements SubjectDefinition<Sweep.Factory> {
  public static final Subject<Sweep.Factory> SWEEP = Subject.of(new SweepSubject());

  @Override
  public String name() {
    return "sweep";
  }

  @Override
  public String description() {
    return "The clock sweep: a victim is unpinned and unused, and goes to one backend";
  }

  @Override
  public String before() {
    return "lwlock";
  }

  @Override
  public String after() {
    return "spinlock";
  }

  @Override
  public List<Variant<Sweep.Factory>> variants() {
    return List.of(
        new Variant<>("lwlock", "BufFreelistLock covers the whole search", "9.4", LWLockSweep::new),
        new Variant<>(
            "spinlock",
            "A spinlock covers each step of the hand",
            "9.5, 5d7962c6",
            SpinlockSweep::new),
        new Variant<>(
            "lockless",
            "A step is one fetch-add, and only a wrap takes the spinlock",
            "9.5, d72731a7",
            LocklessSweep::new));
  }

  @Override
  public List<Setting<?>> settings() {
    return BufferWorkload.settings(Setting.variantOf(MAPPING, "partitions-16"));
  }

  @Override
  public List<Event> events() {
    return BufferWorkload.EVENTS;
  }

  @Override
  public Workload workload(Setup setup) {
    return new BufferWorkload(setup);
  }
}
