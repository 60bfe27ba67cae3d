package org.lockbench.catalog;

/** How a variant departs from its subject's guarantees, or what it needs. */
public enum Trait {
  RECONSTRUCTION("a reconstruction: the patch itself could not be confirmed"),
  NEVER_SLEEPS("never sleeps, so it needs a CPU for every thread"),
  STRANDS_MEMORY("may run out of memory while elements are still free"),
  WAITS_OUTSIDE_BACKEND("waits by its own means, so its spins and parks are not counted"),
  JAVA_OBJECTS("keeps shared state in Java objects"),
  NEEDS_ALIGNED_OBJECTS("needs -XX:ObjectAlignmentInBytes=64"),
  AT_MOST_511_THREADS("has room to count only 511 threads");

  private final String description;

  Trait(String description) {
    this.description = description;
  }

  public String description() {
    return description;
  }
}
