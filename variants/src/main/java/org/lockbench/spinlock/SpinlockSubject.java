package org.lockbench.spinlock;

import static org.lockbench.catalog.Trait.JAVA_OBJECTS;
import static org.lockbench.catalog.Trait.WAITS_OUTSIDE_BACKEND;

import java.util.List;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.SubjectDefinition;
import org.lockbench.catalog.Variant;
import org.lockbench.catalog.Workload;

/** Does reading before swapping help, and how do the JDK's mutexes compare? */
public final class SpinlockSubject implements SubjectDefinition<Mutex.Factory> {
  public static final Subject<Mutex.Factory> SPINLOCK = Subject.of(new SpinlockSubject());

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
            WAITS_OUTSIDE_BACKEND));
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
