package org.lockbench.backend;

/**
 * The two fields that every acquisition writes, with a padded line on either side. An array would
 * cost a pointer and a bounds check each time. The JVM lays out a superclass's fields first.
 */
@SuppressWarnings({"unused", "MultiVariableDeclaration"})
final class HeldLocksPadding {
  private HeldLocksPadding() {}

  abstract static class Before {
    /** Fills the gap after the header, which a subclass's int would otherwise take. */
    int gap;

    long a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15;
  }

  abstract static class Fields extends Before {
    /** Most holds are the only one, and never reach the array. */
    int newest;

    int olderCount;
  }

  abstract static class After extends Fields {
    long b0, b1, b2, b3, b4, b5, b6, b7, b8, b9, b10, b11, b12, b13, b14, b15;
  }
}
