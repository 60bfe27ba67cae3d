package org.lockbench.checks.clog;

import java.lang.reflect.Field;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import org.lockbench.checks.internal.WatchedLock;
import org.lockbench.clog.Clog;
import org.lockbench.group.GroupList;
import org.lockbench.lwlock.LWLock;

/**
 * Lets a model stop a thread at two places in the group update. Some races need one thread to pause
 * between two instructions while another does a whole write, and random schedules seldom do that.
 */
final class InjectionPoints {
  private final AtomicReference<@Nullable Runnable> beforeAcquire = new AtomicReference<>();
  private final AtomicReference<@Nullable Runnable> afterComparison = new AtomicReference<>();

  /** Runs once. The next to queue for a lock is a leader whose group is still open. */
  void beforeNextAcquire(Runnable action) {
    beforeAcquire.set(action);
  }

  /** Runs once, between a newcomer's comparison with the head and its CAS. */
  void afterNextComparison(Runnable action) {
    afterComparison.set(action);
  }

  LWLock attachTo(LWLock lock) {
    return new WatchedLock(lock, mode -> runOnce(beforeAcquire));
  }

  /** By reflection, so that the measured code needs no hook. */
  @SuppressWarnings("unchecked") // The wrapper passes on whatever members it is given.
  void attachTo(Clog clog) {
    try {
      Object group = field(clog.getClass(), "group").get(clog);
      Field field = field(GroupList.class, "belongTogether");
      BiPredicate<Object, Object> comparison = (BiPredicate<Object, Object>) field.get(group);
      BiPredicate<Object, Object> wrapper =
          (own, head) -> {
            boolean together = comparison.test(own, head);
            runOnce(afterComparison);
            return together;
          };
      field.set(group, wrapper);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("the injection point no longer fits " + clog.getClass(), e);
    }
  }

  private static Field field(Class<?> type, String name) throws NoSuchFieldException {
    Field field = type.getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }

  private static void runOnce(AtomicReference<@Nullable Runnable> pending) {
    Runnable action = pending.getAndSet(null);
    if (action != null) {
      action.run();
    }
  }
}
