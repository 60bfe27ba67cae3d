package com.example.queue;

import static org.lockbench.catalog.Trait.JAVA_OBJECTS;
import static org.lockbench.catalog.Trait.WAITS_OUTSIDE_BACKEND;

import java.util.List;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.SubjectDefinition;
import org.lockbench.catalog.Variant;
import org.lockbench.catalog.Workload;

/** Does a lock for each end of a queue beat one lock for both? */
public final class QueueSubject implements SubjectDefinition<BoundedQueue.Factory> {
  public static final Subject<BoundedQueue.Factory> QUEUE = Subject.of(new QueueSubject());

  @Override
  public String name() {
    return "bounded-queue";
  }

  @Override
  public String description() {
    return "A queue of fixed capacity: every item comes out once, and in order";
  }

  @Override
  public String before() {
    return "one-lock";
  }

  @Override
  public String after() {
    return "two-locks";
  }

  @Override
  public List<Variant<BoundedQueue.Factory>> variants() {
    return List.of(
        new Variant<>("one-lock", "One spinlock for both ends", "an example", LockedQueue::oneLock),
        new Variant<>("two-locks", "A spinlock for each end", "an example", LockedQueue::twoLocks),
        new Variant<>(
            "jdk-array",
            "An ArrayBlockingQueue",
            "JDK",
            (memory, capacity) -> new JdkQueue(capacity),
            JAVA_OBJECTS,
            WAITS_OUTSIDE_BACKEND));
  }

  @Override
  public List<Setting<?>> settings() {
    return List.of(QueueWorkload.CAPACITY, QueueWorkload.BURST);
  }

  @Override
  public Workload workload(Setup setup) {
    return new QueueWorkload(setup);
  }
}
