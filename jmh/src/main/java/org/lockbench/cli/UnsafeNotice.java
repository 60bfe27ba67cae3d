package org.lockbench.cli;

import java.lang.reflect.Field;

/**
 * From JDK 24 on, JMH's use of Unsafe prints four lines that a user can do nothing about. Forks get
 * {@code --sun-misc-unsafe-memory-access=allow}, but a manifest cannot give that flag to this JVM.
 */
final class UnsafeNotice {
  private UnsafeNotice() {}

  /** Marks the notice, which the JDK prints once, as printed. The package is open to reflection. */
  static void omit() {
    try {
      Field printed = Class.forName("sun.misc.Unsafe").getDeclaredField("memoryAccessWarned");
      if (printed.trySetAccessible()) {
        printed.setBoolean(null, true);
      }
    } catch (ReflectiveOperationException e) {
      // This JDK has no such notice, or will print it. Neither changes a result.
    }
  }
}
