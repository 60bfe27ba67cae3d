package org.lockbench.benchmarks.internal;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@code java} and the flags that the user gave it, with which forks are started.
 *
 * @param name tells it from the run's other launchers without naming a path; empty if it is alone
 * @param chosenJava null unless the user named one
 * @param jdk and {@code vm} are as in {@code host.json}
 * @param release such as 17
 */
public record Launcher(
    String name,
    @Nullable String chosenJava,
    List<String> flags,
    String jdk,
    String vm,
    int release) {
  /** Holds the name in the rows of a subject. */
  public static final String PARAMETER = "jvm";

  public static final Launcher THIS_JVM =
      new Launcher(
          "",
          null,
          List.of(),
          System.getProperty("java.version"),
          System.getProperty("java.vm.name") + " " + System.getProperty("java.vm.version"),
          Runtime.version().feature());

  public String java() {
    return chosenJava == null
        ? Path.of(System.getProperty("java.home"), "bin", "java").toString()
        : chosenJava;
  }

  public Launcher with(String otherName, List<String> otherFlags) {
    return new Launcher(otherName, chosenJava, otherFlags, jdk, vm, release);
  }

  /** What must not change while a run is resumed. Flags may hold paths, so they are hashed. */
  public String identity() {
    return vm + " #" + Integer.toHexString(flags.hashCode());
  }
}
