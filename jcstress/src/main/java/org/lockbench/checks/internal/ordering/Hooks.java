package org.lockbench.checks.internal.ordering;

import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Where the rewritten classes call. The accessors have the names of {@code SharedRecord}'s. While a
 * scene is set or checked there is only one thread, and they go straight to the array.
 */
public final class Hooks {
  /** A walk along a list that a bug has made circular must end too. */
  private static final int MAX_ACCESSES_WITHOUT_STEP = 20_000_000;

  /** The baton publishes both fields. */
  private static @Nullable Run current;

  private static int accessesWithoutStep;

  private Hooks() {}

  static void leadTo(@Nullable Run run) {
    current = run;
    accessesWithoutStep = 0;
  }

  /** Null at rest. */
  static @Nullable Run runOrRest() {
    if (++accessesWithoutStep > MAX_ACCESSES_WITHOUT_STEP) {
      accessesWithoutStep = 0;
      throw new Failure.LoneHang();
    }
    return current;
  }

  public static int getPlain(int[] segment, int index) {
    return load(segment, index, Access.GET_PLAIN);
  }

  public static int getOpaque(int[] segment, int index) {
    return load(segment, index, Access.GET_OPAQUE);
  }

  public static int getAcquire(int[] segment, int index) {
    return load(segment, index, Access.GET_ACQUIRE);
  }

  public static int getVolatile(int[] segment, int index) {
    return load(segment, index, Access.GET_VOLATILE);
  }

  private static int load(int[] segment, int index, Access access) {
    Run run = runOrRest();
    return run == null ? segment[index] : run.load(segment, index, access);
  }

  public static void setPlain(int[] segment, int index, int value) {
    store(segment, index, value, Access.SET_PLAIN);
  }

  public static void setOpaque(int[] segment, int index, int value) {
    store(segment, index, value, Access.SET_OPAQUE);
  }

  public static void setRelease(int[] segment, int index, int value) {
    store(segment, index, value, Access.SET_RELEASE);
  }

  public static void setVolatile(int[] segment, int index, int value) {
    store(segment, index, value, Access.SET_VOLATILE);
  }

  private static void store(int[] segment, int index, int value, Access access) {
    Run run = runOrRest();
    if (run == null) {
      segment[index] = value;
    } else {
      run.store(segment, index, value, access);
    }
  }

  public static int compareAndExchange(int[] segment, int index, int expected, int value) {
    Run run = runOrRest();
    return run == null
        ? updateAtRest(segment, index, found -> found == expected ? value : found)
        : run.compareAndExchange(segment, index, expected, value);
  }

  public static int getAndSet(int[] segment, int index, int value) {
    return update(segment, index, found -> value, Access.GET_AND_SET);
  }

  public static int getAndAdd(int[] segment, int index, int delta) {
    return update(segment, index, found -> found + delta, Access.GET_AND_ADD);
  }

  public static int getAndOr(int[] segment, int index, int bits) {
    return update(segment, index, found -> found | bits, Access.GET_AND_OR);
  }

  public static int getAndAnd(int[] segment, int index, int bits) {
    return update(segment, index, found -> found & bits, Access.GET_AND_AND);
  }

  private static int update(int[] segment, int index, IntUnaryOperator change, Access access) {
    Run run = runOrRest();
    return run == null
        ? updateAtRest(segment, index, change)
        : run.update(segment, index, change, access);
  }

  private static int updateAtRest(int[] segment, int index, IntUnaryOperator change) {
    int found = segment[index];
    segment[index] = change.applyAsInt(found);
    return found;
  }

  public static void acquireFence() {
    fence("acquireFence", WeakMemory::acquireFence);
  }

  public static void releaseFence() {
    fence("releaseFence", WeakMemory::releaseFence);
  }

  public static void fullFence() {
    fence("fullFence", WeakMemory::fullFence);
  }

  private static void fence(String name, Consumer<WeakMemory> fence) {
    Run run = runOrRest();
    if (run != null) {
      run.fence(name, fence);
    }
  }

  public static void spin() {
    Run run = runOrRest();
    if (run != null) {
      run.spin();
    }
  }

  /** For a static field, the owner is its name. */
  public static void touchField(Object owner, boolean write, String name) {
    Run run = runOrRest();
    if (run != null) {
      run.touchJavaState(owner, name, write, name);
    }
  }

  public static void touchElement(Object array, int index, boolean write, String name) {
    Run run = runOrRest();
    if (run != null) {
      run.touchJavaState(array, index, write, name);
    }
  }

  public static void leaveSeams(String what) {
    Run run = runOrRest();
    if (run != null) {
      throw run.leaveSeams(what);
    }
  }
}
