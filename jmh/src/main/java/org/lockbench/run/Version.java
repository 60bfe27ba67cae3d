package org.lockbench.run;

import java.util.Objects;

/** The release of lockbench. */
public final class Version {
  private Version() {}

  /** From the jar's manifest. */
  public static String current() {
    return Objects.requireNonNullElse(
        Version.class.getPackage().getImplementationVersion(), "unpackaged");
  }
}
