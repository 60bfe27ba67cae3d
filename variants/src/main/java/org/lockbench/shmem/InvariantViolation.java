package org.lockbench.shmem;

/** A structure broke one of the numbered invariants in its package's documentation. */
public final class InvariantViolation extends RuntimeException {
  public InvariantViolation(String invariant, String finding) {
    super("invariant " + invariant + " is broken: " + finding);
  }

  /** Throws unless {@code what} has the expected value. */
  public static void requireEqual(String invariant, String what, long actual, long expected) {
    if (actual != expected) {
      throw new InvariantViolation(invariant, what + " is " + actual + ", expected " + expected);
    }
  }

  /** Throws with {@code finding} unless the invariant holds. */
  public static void require(String invariant, boolean holds, String finding) {
    if (!holds) {
      throw new InvariantViolation(invariant, finding);
    }
  }
}
