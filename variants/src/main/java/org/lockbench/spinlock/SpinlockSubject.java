package org.lockbench.spinlock;

import static org.lockbench.catalog.Trait.JAVA_OBJECTS;
import static org.lockbench.catalog.Trait.NEVER_SLEEPS;
import static org.lockbench.catalog.Trait.WAITS_OUTSIDE_BACKEND;

import java.util.List;
import org.lockbench.backend.Event;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.SubjectDefinition;
import org.lockbench.catalog.Variant;
import org.lockbench.catalog.Workload;

/** Does reading before swapping help, and how do the classic locks and the JDK's compare? */
public final class SpinlockSubject implements SubjectDefinition<Mutex.Factory> {
  public static final Subject<Mutex.Factory> SPINLOCK = Subject.of(new SpinlockSubject());

  private static final String MELLOR_CRUMMEY = "Mellor-Crummey and Scott, 1991";

  @Override
  public String name() {
    return "spinlock";
  }

  @Override
  public String description() {
    return "A lock for a few instructions: one holder, whose writes reach the next";
  }

  @Override
  public String before() {
    return "tas";
  }

  @Override
  public String after() {
    return "ttas";
  }

  @Override
  public List<Variant<Mutex.Factory>> variants() {
    return List.of(
        new Variant<>("tas", "Every retry swaps", "x86-64 before 9.4", TasSpinLock::new),
        new Variant<>(
            "ttas",
            "Retries read first, and swap only when the lock looks free",
            "POWER 9.2, bc2a050d; x86-64 9.4, b03d196b; AArch64 18, 3d0b4b10",
            TtasSpinLock::new),
        new Variant<>(
            "ttas-backoff",
            "A waiter that loses a swap pauses for a random, growing time",
            "Anderson, 1990",
            BackoffSpinLock::new,
            NEVER_SLEEPS),
        new Variant<>(
            "ticket",
            "Waiters draw numbers, and all watch one word for their turn",
            MELLOR_CRUMMEY,
            TicketLock::new,
            NEVER_SLEEPS),
        new Variant<>(
            "mcs",
            "Waiters queue, and each spins on its own node",
            MELLOR_CRUMMEY,
            McsLock::new,
            NEVER_SLEEPS),
        new Variant<>(
            "clh",
            "Waiters queue, and each spins on its predecessor's node",
            "Craig, 1993; Magnusson, Landin and Hagersten, 1994",
            ClhLock::new,
            NEVER_SLEEPS),
        new Variant<>(
            "mcs-park",
            "An MCS queue whose waiters sleep after 256 pauses",
            "Dice, 2017",
            McsParkLock::new),
        new Variant<>(
            "futex",
            "Waiters sleep at once, and a newcomer may overtake them",
            "Drepper, \"Futexes Are Tricky\"",
            FutexLock::new),
        new Variant<>(
            "flat-combining",
            "The holder runs every published critical section",
            "Hendler, Incze, Shavit and Tzafrir, 2010",
            FlatCombiningLock::new,
            NEVER_SLEEPS),
        new Variant<>(
            "cc-synch",
            "The head of a queue runs the critical sections behind it",
            "Fatourou and Kallimanis, 2012",
            CcSynchLock::new,
            NEVER_SLEEPS),
        new Variant<>(
            "jdk-synchronized",
            "A synchronized method",
            "JDK",
            memory -> new SynchronizedMutex(),
            JAVA_OBJECTS,
            WAITS_OUTSIDE_BACKEND),
        new Variant<>(
            "jdk-lock",
            "An unfair ReentrantLock",
            "JDK",
            memory -> new JdkLockMutex(),
            JAVA_OBJECTS,
            WAITS_OUTSIDE_BACKEND),
        new Variant<>(
            "jdk-fair",
            "A fair ReentrantLock",
            "JDK",
            memory -> new JdkLockMutex(/* fair= */ true),
            JAVA_OBJECTS,
            WAITS_OUTSIDE_BACKEND));
  }

  @Override
  public List<Event> events() {
    return List.of(Event.GROUPS, Event.GROUP_MEMBERS);
  }

  @Override
  public List<Setting<?>> settings() {
    return SpinlockWorkload.SETTINGS;
  }

  @Override
  public Workload workload(Setup setup) {
    return new SpinlockWorkload(setup);
  }
}
