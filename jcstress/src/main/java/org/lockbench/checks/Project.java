package org.lockbench.checks;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;

/**
 * Where things are. The build puts all that the checks need beside their jar, so its folder can be
 * moved.
 *
 * @param output the folder for logs, evidence and edited classes
 * @param plugins the plug-in jars
 */
record Project(Path output, List<Path> plugins) {
  /** The sources of the very variants that are being checked. */
  static Path sourcesJar() {
    return besideThisJar("variants-sources.jar");
  }

  static Path benchmarksJar() {
    return besideThisJar("benchmarks.jar");
  }

  static Path besideThisJar(String name) {
    return locationOf(Project.class).resolveSibling(name);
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
