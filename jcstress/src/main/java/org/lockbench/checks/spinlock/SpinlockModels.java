package org.lockbench.checks.spinlock;

import static org.lockbench.shmem.InvariantViolation.requireEqual;
import static org.lockbench.spinlock.SpinlockSubject.SPINLOCK;

import java.util.function.UnaryOperator;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Event;
import org.lockbench.checks.Model;
import org.lockbench.checks.SharedInt;
import org.lockbench.checks.UnderTest;
import org.lockbench.spinlock.McsParkLock;
import org.lockbench.spinlock.Mutex;

/** Model checks of a mutex. */
final class SpinlockModels {
  private SpinlockModels() {}

  /** Three backends add to a plain count, two of them twice, with a stray post at any moment. */
  static final class Increments extends Model {
    private final SharedInt count = new SharedInt(memory, "count");
    private final Mutex mutex;

    Increments() {
      this(UnaryOperator.identity());
    }

    private Increments(UnaryOperator<Mutex.Factory> adjusted) {
      mutex = adjusted.apply(UnderTest.factory(SPINLOCK)).create(memory);
    }

    /** A search lets the holder go whenever a waiter spins, so it never outlasts a long spin. */
    static Increments parkingSoon() {
      return new Increments(unused -> memory -> new McsParkLock(memory, /* spins= */ 0));
    }

    @Override
    protected void first(Backend backend) {
      increment(backend, 1);
      increment(backend, 2);
    }

    @Override
    protected void second(Backend backend) {
      increment(backend, 3);
      increment(backend, 4);
    }

    @Override
    protected void third(Backend backend) {
      strayPost(1);
      increment(backend, 5);
    }

    private void increment(Backend backend, int call) {
      Mutex.CriticalSection section =
          unused -> {
            count.set(count.get() + 1);
            return call;
          };
      requireEqual("S5", "the result of a section", mutex.withLock(backend, section), call);
    }

    @Override
    protected void check() {
      requireEqual("S1", "the count of increments", count.get(), 5);
    }
  }

  /** The holder lets one waiter come, then the other, and leaves once both are spinning. */
  static final class InOrder extends Model {
    private final Mutex mutex = UnderTest.factory(SPINLOCK).create(memory);
    private final SharedInt served = new SharedInt(memory, "served");

    @Override
    protected void first(Backend backend) {
      mutex.withLock(backend, holder -> admit(holder, backend(1)) + admit(holder, backend(2)));
    }

    private int admit(Backend holder, Backend waiter) {
      waiter.postSemaphore();
      while (served.get() == 0 && waiter.total(Event.SPINS) == 0) {
        holder.spin();
      }
      return 0;
    }

    @Override
    protected void second(Backend backend) {
      backend.awaitSemaphore();
      int place = mutex.withLock(backend, unused -> serve());
      requireEqual("S4", "a waiter's place in the queue", place, backend.slot());
    }

    private int serve() {
      served.set(served.get() + 1);
      return served.get();
    }

    @Override
    protected void third(Backend backend) {
      second(backend);
    }

    @Override
    protected void check() {
      requireEqual("S1", "the count of waiters served", served.get(), 2);
    }
  }
}
