package org.lockbench.readmostly;

import static org.lockbench.catalog.Trait.JAVA_OBJECTS;
import static org.lockbench.catalog.Trait.WAITS_OUTSIDE_BACKEND;
import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.spinlock.SpinlockSubject.SPINLOCK;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.concurrent.locks.StampedLock;
import org.lockbench.backend.Event;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.SubjectDefinition;
import org.lockbench.catalog.Variant;
import org.lockbench.catalog.Workload;
import org.lockbench.catalog.internal.Wrapper;
import org.lockbench.lwlock.JdkLWLock;
import org.lockbench.shmem.LayoutClaim;
import org.lockbench.spinlock.JdkLockMutex;
import org.lockbench.spinlock.SynchronizedMutex;

/** Which lock suits data that is mostly read? */
public final class ReadmostlySubject
    implements SubjectDefinition<ReadMostly.Factory>, Wrapper.Offered {
  public static final Subject<ReadMostly.Factory> READMOSTLY = Subject.of(new ReadmostlySubject());

  static final Wrapper MUTEX = new Wrapper("mutex", SPINLOCK, "ttas");
  static final Wrapper RWLOCK = new Wrapper("rwlock", LWLOCK, "atomic");

  @Override
  public String name() {
    return "readmostly";
  }

  @Override
  public String description() {
    return "One record, read whole and sometimes written: no read is torn, and no write lost";
  }

  @Override
  public String before() {
    return "jdk-synchronized";
  }

  @Override
  public String after() {
    return "seqlock";
  }

  @Override
  public List<Variant<ReadMostly.Factory>> variants() {
    return List.of(
        onTheHeap(
            "jdk-synchronized",
            "A synchronized method",
            parts -> new MutexRecord(parts, new SynchronizedMutex())),
        onTheHeap(
            "jdk-lock",
            "An unfair ReentrantLock",
            parts -> new MutexRecord(parts, new JdkLockMutex())),
        onTheHeap(
            "jdk-reentrant",
            "An unfair ReentrantReadWriteLock",
            parts -> new RwlockRecord(parts, new JdkLWLock(new ReentrantReadWriteLock()))),
        onTheHeap(
            "jdk-stamped",
            "A StampedLock's read and write locks",
            parts -> new RwlockRecord(parts, new JdkLWLock(new StampedLock().asReadWriteLock()))),
        onTheHeap(
            "jdk-optimistic",
            "A StampedLock's optimistic read, and its read lock if that fails",
            JdkOptimisticRecord::new),
        onTheHeap(
            "copy-on-write",
            "A writer publishes a new copy under a monitor, and readers never wait",
            CopyOnWriteRecord::new),
        new Variant<>(
            "seqlock",
            "Readers store nothing, and read again if a sequence number has moved",
            "Linux; Boehm, 2012",
            SeqlockRecord::create),
        new Variant<>(
            MUTEX.variant(),
            "Readers and writers take the lock that the spinlock parameter names",
            "lockbench",
            parts -> new MutexRecord(parts, parts.mutex().get())),
        new Variant<>(
            RWLOCK.variant(),
            "Readers share the lock that the lwlock parameter names",
            "lockbench",
            parts -> new RwlockRecord(parts, parts.lwlock().get())));
  }

  private static Variant<ReadMostly.Factory> onTheHeap(
      String name, String description, ReadMostly.Factory factory) {
    return new Variant<>(name, description, "JDK", factory, JAVA_OBJECTS, WAITS_OUTSIDE_BACKEND);
  }

  @Override
  public List<Wrapper> wrappers() {
    return List.of(MUTEX, RWLOCK);
  }

  @Override
  public Optional<Variant<ReadMostly.Factory>> unlistedVariant(String name) {
    return wrappers().stream().flatMap(each -> each.named(name, variants()).stream()).findFirst();
  }

  @Override
  public List<Setting<?>> settings() {
    return ReadmostlyWorkload.SETTINGS;
  }

  @Override
  public List<Event> events() {
    return List.of(Event.READ_RETRIES);
  }

  @Override
  public List<LayoutClaim> layouts() {
    return List.of(
        new LayoutClaim("seqlock", SharedWords.REGION, 36, 36, 0, /* ownLine= */ true),
        new LayoutClaim("jdk-optimistic", SharedWords.REGION, 32, 32, 0, /* ownLine= */ true));
  }

  @Override
  public Workload workload(Setup setup) {
    return new ReadmostlyWorkload(setup);
  }
}
