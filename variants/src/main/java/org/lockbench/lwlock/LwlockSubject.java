package org.lockbench.lwlock;

import static org.lockbench.catalog.Trait.JAVA_OBJECTS;
import static org.lockbench.catalog.Trait.NEVER_SLEEPS;
import static org.lockbench.catalog.Trait.WAITS_OUTSIDE_BACKEND;

import java.util.List;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.concurrent.locks.StampedLock;
import org.lockbench.backend.Event;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.SubjectDefinition;
import org.lockbench.catalog.Variant;
import org.lockbench.catalog.Workload;

/** Do atomic holds beat a spinlock in a reader-writer lock? */
public final class LwlockSubject implements SubjectDefinition<LWLock.Factory> {
  public static final Subject<LWLock.Factory> LWLOCK = Subject.of(new LwlockSubject());

  @Override
  public String name() {
    return "lwlock";
  }

  @Override
  public String description() {
    return "A reader-writer lock that sleeps: writers exclude everyone, and waiters wake";
  }

  @Override
  public String before() {
    return "spinlock";
  }

  @Override
  public String after() {
    return "atomic";
  }

  @Override
  public List<Variant<LWLock.Factory>> variants() {
    return List.of(
        new Variant<>(
            "spinlock", "A spinlock guards the counts and the queue", "9.4", SpinlockLWLock::new),
        new Variant<>(
            "atomic",
            "Holds live in an atomic word, and only the queue has a spinlock",
            "9.5, ab5194e6",
            AtomicLWLock::new),
        new Variant<>(
            "atomic-queue-bit",
            "The queue's lock is a bit of that word",
            "9.6, 008608b9",
            QueueBitLWLock::new),
        new Variant<>(
            "constant-dequeue",
            "A waiter knows whether it is still queued, and leaves without a search",
            "16, a4adc31f",
            ConstantDequeueLWLock::new),
        new Variant<>(
            "reader-biased",
            "Readers mark their own PGPROC, and a writer turns the marks into holds",
            "lockbench, after BRAVO",
            ReaderBiasedLWLock::new),
        new Variant<>(
            "phase-fair",
            "Writers draw tickets, and all waiting readers go between two of them",
            "Brandenburg and Anderson, 2010",
            PhaseFairLWLock::new,
            NEVER_SLEEPS),
        new Variant<>(
            "jdk-reentrant",
            "An unfair ReentrantReadWriteLock",
            "JDK",
            address -> new JdkLWLock(new ReentrantReadWriteLock()),
            JAVA_OBJECTS,
            WAITS_OUTSIDE_BACKEND),
        new Variant<>(
            "jdk-fair",
            "A fair ReentrantReadWriteLock",
            "JDK",
            address -> new JdkLWLock(new ReentrantReadWriteLock(/* fair= */ true)),
            JAVA_OBJECTS,
            WAITS_OUTSIDE_BACKEND),
        new Variant<>(
            "jdk-stamped",
            "A StampedLock's read and write locks, without optimistic reads",
            "JDK",
            address -> new JdkLWLock(new StampedLock().asReadWriteLock()),
            JAVA_OBJECTS,
            WAITS_OUTSIDE_BACKEND));
  }

  @Override
  public List<Setting<?>> settings() {
    return LwlockWorkload.SETTINGS;
  }

  @Override
  public List<Event> events() {
    return List.of(Event.QUEUE_STEPS);
  }

  @Override
  public Workload workload(Setup setup) {
    return LwlockWorkload.orControl(setup);
  }
}
