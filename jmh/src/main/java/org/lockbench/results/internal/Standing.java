package org.lockbench.results.internal;

/**
 * How the model that computed a row had done on real figures of that subject.
 *
 * @param unreliable whether it had a direction wrong, or was off by more than a factor of two
 */
public record Standing(String summary, boolean tested, boolean unreliable) {
  /** For a row of an earlier release, or from a format that has no room for it. */
  public static final Standing UNKNOWN =
      new Standing("This file does not say how its model did on real figures.", false, false);

  public Standing {
    if (summary == null) {
      throw new IllegalArgumentException("'standing' needs a 'summary'");
    }
  }
}
