package org.lockbench.catalog;

import static org.lockbench.catalog.Trait.JAVA_OBJECTS;
import static org.lockbench.catalog.Trait.NEEDS_ALIGNED_OBJECTS;
import static org.lockbench.catalog.Trait.NEVER_SLEEPS;
import static org.lockbench.catalog.Trait.RECONSTRUCTION;
import static org.lockbench.catalog.Trait.WAITS_OUTSIDE_BACKEND;

import java.util.List;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.concurrent.locks.StampedLock;
import org.lockbench.descriptor.ArrayLayout;
import org.lockbench.descriptor.DescriptorLayout;
import org.lockbench.descriptor.ObjectDescriptor;
import org.lockbench.lwlock.AtomicLWLock;
import org.lockbench.lwlock.JdkLWLock;
import org.lockbench.lwlock.LWLock;
import org.lockbench.lwlock.QueueBitLWLock;
import org.lockbench.lwlock.ReaderBiasedLWLock;
import org.lockbench.lwlock.SpinlockLWLock;
import org.lockbench.pin.CasBackoffPin;
import org.lockbench.pin.CasPin;
import org.lockbench.pin.CasRetryBackoffPin;
import org.lockbench.pin.FetchAddPin;
import org.lockbench.pin.PinProtocol;
import org.lockbench.pin.SpinlockPin;
import org.lockbench.spinlock.JdkLockMutex;
import org.lockbench.spinlock.Mutex;
import org.lockbench.spinlock.SynchronizedMutex;
import org.lockbench.spinlock.TasSpinLock;
import org.lockbench.spinlock.TtasSpinLock;

/** The locks and buffer headers that the other subjects are built on. */
public final class LockSubjects {
  public static final Subject<Mutex.Factory> SPINLOCK =
      new Subject<>(
          "spinlock",
          "A lock for a few instructions: one holder, whose writes reach the next",
          "tas",
          "ttas",
          List.of(
              new Variant<>("tas", "Every retry swaps", "before c01c25fb", TasSpinLock::new),
              new Variant<>(
                  "ttas",
                  "Retries read first, and swap only when the lock looks free",
                  "c01c25fb and later",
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
                  WAITS_OUTSIDE_BACKEND)));

  public static final Subject<LWLock.Factory> LWLOCK =
      new Subject<>(
          "lwlock",
          "A reader-writer lock that sleeps: writers exclude everyone, and waiters wake",
          "spinlock",
          "atomic",
          List.of(
              new Variant<>(
                  "spinlock",
                  "A spinlock guards the counts and the queue",
                  "9.4",
                  SpinlockLWLock::new),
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
                  "reader-biased",
                  "Readers mark their own PGPROC, and a writer turns the marks into holds",
                  "lockbench, after BRAVO",
                  ReaderBiasedLWLock::new),
              new Variant<>(
                  "jdk-reentrant",
                  "An unfair ReentrantReadWriteLock",
                  "JDK",
                  address -> new JdkLWLock(new ReentrantReadWriteLock()),
                  JAVA_OBJECTS,
                  WAITS_OUTSIDE_BACKEND),
              new Variant<>(
                  "jdk-stamped",
                  "A StampedLock's read and write locks, without optimistic reads",
                  "JDK",
                  address -> new JdkLWLock(new StampedLock().asReadWriteLock()),
                  JAVA_OBJECTS,
                  WAITS_OUTSIDE_BACKEND)));

  public static final Subject<PinProtocol> PIN =
      new Subject<>(
          "pin",
          "Pinning a buffer: no pin or flag is lost, and the cleanup waiter wakes",
          "spinlock",
          "cas-backoff",
          List.of(
              new Variant<>(
                  "spinlock", "Every change takes the header's spinlock", "9.5", new SpinlockPin()),
              new Variant<>(
                  "cas-backoff",
                  "CAS loops, with a spin delay while the header is locked",
                  "9.6, 48354581",
                  new CasBackoffPin()),
              new Variant<>(
                  "cas",
                  "CAS loops with no delay",
                  "48354581 without its spin delay",
                  new CasPin(),
                  NEVER_SLEEPS),
              new Variant<>(
                  "cas-retry-backoff",
                  "Also delays after a lost CAS",
                  "the pin thread's backoff.patch",
                  new CasRetryBackoffPin(),
                  RECONSTRUCTION),
              new Variant<>(
                  "fetch-add",
                  "An unpin is one subtraction, even while the header is locked",
                  "version 19 development",
                  new FetchAddPin())));

  public static final Subject<DescriptorLayout> DESCRIPTOR =
      new Subject<>(
          "descriptor",
          "Where buffer descriptors lie in their cache lines",
          "packed-80",
          "aligned-64",
          List.of(
              new Variant<>(
                  "packed-80",
                  "80 bytes each, so all of them straddle lines",
                  "6150a1b0 on POWER",
                  ArrayLayout.packed80()),
              new Variant<>(
                  "aligned-64",
                  "One descriptor to a line",
                  "9.6, 48354581 with 008608b9",
                  ArrayLayout.aligned64()),
              new Variant<>(
                  "unaligned-64",
                  "64 bytes each, starting 32 bytes into a line",
                  "before ed127002d8",
                  ArrayLayout.unaligned64(),
                  RECONSTRUCTION),
              new Variant<>(
                  "object-64",
                  "An ordinary 64-byte Java object, with its content lock beside it",
                  "lockbench",
                  ObjectDescriptor::allocate,
                  JAVA_OBJECTS,
                  NEEDS_ALIGNED_OBJECTS)));

  private LockSubjects() {}
}
