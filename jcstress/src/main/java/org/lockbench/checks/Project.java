package org.lockbench.checks;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;

/**
 * Where things are.
 *
 * @param root the checkout
 * @param output the folder for logs, evidence and edited classes
 * @param plugins the plug-in jars
 */
record Project(Path root, Path output, List<Path> plugins) {
  Path sources() {
    return root.resolve("variants/src/main/java/org/lockbench");
  }

  Path benchmarksJar() {
    return root.resolve("jmh/target/benchmarks.jar");
  }

  static String java() {
    return Path.of(System.getProperty("java.home"), "bin", "java").toString();
  }

  /** The jar or folder that a class came from. */
  static Path locationOf(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException("cannot tell where " + type + " came from", e);
    }
  }
}
