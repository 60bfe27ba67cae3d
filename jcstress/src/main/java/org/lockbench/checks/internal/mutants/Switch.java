package org.lockbench.checks.internal.mutants;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What the mutated variants call, in a worker.
 *
 * <p>An unlock may lie in another method than its lock. So a mutant that leaves out a lock, or lets
 * go early, notes a <i>substitute</i>, and the next unlock of that lock runs it instead.
 */
public final class Switch {
  public static final int NO_MUTANT = -1;
  public static final Runnable NOTHING = () -> {};

  /** A loop that never touches a seam would otherwise run until the worker's deadline. */
  private static final int MAX_ASKED = 50_000_000;

  private static final boolean[] REACHED = new boolean[1 << 16];
  private static final List<Substitute> SUBSTITUTES = new ArrayList<>();
  private static volatile int active = NO_MUTANT;
  private static int asked;

  /** A lock is known by its object, the rest of its method's name, and two arguments. */
  private record Substitute(
      Runnable action,
      Thread thread,
      @Nullable Object lock,
      String name,
      @Nullable Object first,
      @Nullable Object second) {}

  private Switch() {}

  public static synchronized void select(int mutant) {
    active = mutant;
    asked = 0;
    SUBSTITUTES.clear();
    Arrays.fill(REACHED, false);
  }

  /** The mutants whose switches were asked since {@link #select}. */
  public static IntStream reached() {
    return IntStream.range(0, REACHED.length).filter(mutant -> REACHED[mutant]);
  }

  public static boolean isAnyOn() {
    return active != NO_MUTANT;
  }

  public static boolean on(int mutant) {
    REACHED[mutant] = true;
    if (active == mutant && ++asked > MAX_ASKED) {
      throw new IllegalStateException("the mutant loops for ever");
    }
    return active == mutant;
  }

  /** Makes an expression fit to stand as a statement. */
  public static int value(int value) {
    return value;
  }

  public static synchronized boolean substitute(
      Runnable action,
      @Nullable Object lock,
      String name,
      @Nullable Object first,
      @Nullable Object second) {
    return SUBSTITUTES.add(
        new Substitute(action, Thread.currentThread(), lock, name, first, second));
  }

  /** Spares the other unlocks from working out their arguments twice. */
  public static synchronized boolean hasSubstitutes() {
    return !SUBSTITUTES.isEmpty();
  }

  /** What to do for this unlock, or null if it is to run as written. */
  public static synchronized @Nullable Runnable takeSubstitute(
      @Nullable Object lock, String name, @Nullable Object first, @Nullable Object second) {
    for (Iterator<Substitute> all = SUBSTITUTES.iterator(); all.hasNext(); ) {
      Substitute next = all.next();
      // The first argument is the backend, for which a model's constructor may have locked.
      boolean own =
          first == null ? next.thread.equals(Thread.currentThread()) : first.equals(next.first);
      if (own
          && Objects.equals(lock, next.lock)
          && name.equals(next.name)
          && (second == null || second.equals(next.second))) {
        all.remove();
        return next.action;
      }
    }
    return null;
  }
}
