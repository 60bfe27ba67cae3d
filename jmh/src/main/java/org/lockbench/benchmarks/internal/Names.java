package org.lockbench.benchmarks.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Short names for things that are compared. */
public final class Names {
  private Names() {}

  public static boolean differ(List<String> names) {
    return Set.copyOf(names).size() == names.size();
  }

  /** Numbers the repeats, as in {@code a.jar} and {@code a.jar-2}. Some disks ignore case. */
  public static List<String> distinct(List<String> names) {
    Set<String> taken = new HashSet<>();
    List<String> distinct = new ArrayList<>();
    for (String name : names) {
      String free = name;
      for (int copy = 2; !taken.add(free.toLowerCase(Locale.ROOT)); copy++) {
        free = name + "-" + copy;
      }
      distinct.add(free);
    }
    return distinct;
  }

  /** The last part in which all paths differ, or else their last. One part is no path yet. */
  public static List<String> ofPaths(List<Path> paths) {
    int depth = paths.stream().mapToInt(Path::getNameCount).min().orElse(0);
    for (int up = 1; up <= depth; up++) {
      if (differ(parts(paths, up))) {
        return parts(paths, up);
      }
    }
    return parts(paths, 1);
  }

  private static List<String> parts(List<Path> paths, int up) {
    return paths.stream().map(path -> path.getName(path.getNameCount() - up).toString()).toList();
  }
}
