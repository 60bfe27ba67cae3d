package org.lockbench.run;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lockbench.workload.Scenario;
import org.lockbench.workload.internal.VariantInUse;

/** Says which plug-in variants a run cannot catch letting two threads in at once. */
final class PluginNotices {
  private PluginNotices() {}

  /** One whole line for each plug-in variant that no scenario runs on several threads. */
  static List<String> of(List<Scenario> scenarios) {
    Map<String, Integer> mostThreads = new LinkedHashMap<>();
    for (Scenario scenario : scenarios) {
      pluginVariants(scenario)
          .forEach(name -> mostThreads.merge(name, scenario.threads(), Math::max));
    }
    return mostThreads.entrySet().stream()
        .filter(variant -> variant.getValue() == 1)
        .map(
            variant ->
                "warning: the plug-in variant "
                    + variant.getKey()
                    + " is measured on one thread only, so its exclusion goes untested; measure it"
                    + " on more threads, and run the checks in docs/plugins.md")
        .toList();
  }

  /** The measured variant and those underneath it, such as {@code lwlock/mine}. */
  static List<String> pluginVariants(Scenario scenario) {
    return VariantInUse.all(scenario.catalog(), scenario.subject(), scenario.values()).stream()
        .filter(used -> used.plugin().isPresent())
        .map(VariantInUse::toString)
        .toList();
  }
}
