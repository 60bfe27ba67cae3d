package org.lockbench.duel.internal;

import java.util.ArrayList;
import java.util.List;
import org.lockbench.benchmarks.internal.Launcher;
import org.lockbench.benchmarks.internal.Names;

/** One jar on one JVM with one set of flags, under a name that holds no path. */
public record Side(String name, JmhJar jar, Launcher launcher) {
  /** Every jar on every launcher, named by what differs. The first is the baseline. */
  public static List<Side> of(List<JmhJar> jars, List<Launcher> launchers) {
    List<String> names = names(jars);
    List<Side> sides = new ArrayList<>();
    for (int jar = 0; jar < jars.size(); jar++) {
      for (Launcher launcher : launchers) {
        String jarName = jars.size() == 1 && launchers.size() > 1 ? "" : names.get(jar);
        sides.add(new Side((jarName + " " + launcher.name()).strip(), jars.get(jar), launcher));
      }
    }
    return sides;
  }

  /** Two builds are often both called benchmarks.jar, and then their folders tell them apart. */
  private static List<String> names(List<JmhJar> jars) {
    return Names.distinct(
        Names.ofPaths(jars.stream().map(jar -> jar.classPath().get(0).normalize()).toList()));
  }
}
