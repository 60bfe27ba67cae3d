package org.lockbench.run.internal;

/** A run that measures each variant against itself. */
public final class Noise {
  public static final String COMMAND = "noise";

  /** Ends the name under which the second JVM of a variant is filed and shown. */
  public static final String AGAIN = "-again";

  private Noise() {}
}
