package org.lockbench.checks.internal.mutants;

/**
 * What became of a mutant.
 *
 * @param detail the check that caught it, or what it got past
 */
record Fate(Mutant mutant, End end, String detail) {
  enum End {
    CAUGHT,
    SURVIVED,
    /** No check can tell whether it does harm. */
    UNSEEN,
    /** The time ran out first. */
    UNTRIED
  }
}
